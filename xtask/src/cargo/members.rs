//! The packages of this workspace, and the solutions in them.

use super::crates::Owner;
use crate::workspace;
use anyhow::{Context, Result};
use cargo_metadata::{Package, Target};
use judge::host::Problem;
use std::path::PathBuf;
use std::sync::OnceLock;

/// Cargo is asked only once.
pub fn all() -> Result<&'static [Package]> {
    static MEMBERS: OnceLock<Vec<Package>> = OnceLock::new();
    if let Some(members) = MEMBERS.get() {
        return Ok(members);
    }
    let metadata = super::unresolved(&workspace::path(""))?;
    Ok(MEMBERS.get_or_init(|| metadata.packages))
}

/// The main program of the package that has the name of a `problem`.
pub fn owner_of(problem: &str) -> Result<Owner> {
    let package = all()?.iter().find(|package| package.name == problem);
    let is_main = |it: &Target| it.name == problem || it.src_path.ends_with("src/main.rs");
    let owner = package.and_then(|package| Owner::in_package(package, is_main));
    owner.with_context(|| format!("the package {problem} has no src/main.rs"))
}

/// The file in which the problem's solution starts. The programs of our own three have a
/// command line too, so there the solution is a module with a `main` of its own.
pub fn solution_of(problem: &Problem) -> Result<PathBuf> {
    let main: PathBuf = owner_of(&problem.name)?.target.src_path.into();
    Ok(if problem.kit.is_some() { main.with_file_name("solution/mod.rs") } else { main })
}
