//! What the commands need from whoever calls them.

use crate::languages::Built;
use crate::problems::Problem;
use anyhow::Result;
use std::path::PathBuf;

pub trait Host {
    /// The words that start `command` here, such as `cargo xtask stress`.
    fn call(&self, command: &str) -> Vec<String>;
    fn problems(&self) -> Result<Vec<Problem>>;
    /// The folder with the problem's fixtures.
    fn fixtures(&self, problem: &Problem) -> Result<PathBuf>;
    /// What is judged when no solution is named.
    fn own_solution(&self, problem: &Problem) -> Result<Built>;
}
