//! What the commands need from the program that runs them: `judge` or `cargo xtask`.
//! We call that program the host.

use crate::languages::Crates;
use crate::problems::Problem;
use crate::run::Executable;
use anyhow::Result;

/// A program that offers the three commands.
pub trait Host: Sync {
    /// The words that start `command` here, such as `cargo xtask stress`.
    fn call(&self, command: &str) -> Vec<String>;
    /// The problems that have a name here.
    fn problems(&self) -> Result<Vec<Problem>>;
    /// What a Rust solution of `problem` may use, and so its checker, generator and oracle.
    fn crates(&self, problem: &Problem) -> Crates;
    /// What is judged when no solution is named. It is built with more `flags` for rustc,
    /// which have spaces between them. The build may fail with a `CompileError`.
    fn own_solution(&self, problem: &Problem, flags: &'static str) -> Result<Executable>;
}
