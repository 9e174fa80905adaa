//! Hosting the judge: here it gets its problems, fixtures and solutions from disk.

use crate::cargo::build;
use crate::cargo::crates::{COMMON_IO, Crate, Owner, SOLUTION, crates_of, edition_of};
use crate::source::Program;
use crate::source::conditions::{SHARED_STDOUT, SUBMISSION};
use crate::{cargo::members, workspace};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use judge::host::language_for;
use judge::host::{Crates, Executable, Host, MEBIBYTE, ONLINE_JUDGE, Package, Problem, Source};
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub struct Checkout;

impl Host for Checkout {
    fn call(&self, command: &str) -> Vec<String> {
        ["cargo", "xtask", command].map(String::from).to_vec()
    }

    /// The judge's own, and any other member of the workspace that has fixtures.
    fn problems(&self) -> Result<Vec<Problem>> {
        let fixtures = workspace::path("fixtures");
        let mut problems = Problem::built_in(&fixtures);
        for name in members::all()?.iter().map(|package| package.name.as_str()) {
            if fixtures.join(name).is_dir() && problems.iter().all(|other| other.name != name) {
                problems.push(Problem::listed(name, &fixtures, None));
            }
        }
        for problem in &mut problems {
            problem.crates = self.crates(problem);
        }
        Ok(problems)
    }

    /// What the `Cargo.toml` of a problem made by `new` names. Any other problem gets `common_io`.
    fn crates(&self, problem: &Problem) -> Crates {
        let is_users = problem.is_listed && problem.kit.is_none();
        let owner = is_users.then(|| members::owner_of(&problem.name).ok()).flatten();
        Some(Arc::new(CargoPackage { owner, crates: OnceLock::new(), flags: Mutex::default() }))
    }

    fn own_solution(&self, problem: &Problem, flags: &'static str) -> Result<Executable> {
        let path = members::solution_of(problem)?;
        let mut source =
            Source::read(&path, language_for(&path, &problem.crates)?, &problem.crates)?;
        source.name = workspace::name_of(&path);
        source.build_with(flags, 256 * MEBIBYTE)
    }
}

struct CargoPackage {
    owner: Option<Owner>,
    /// Cargo is asked only when a source needs the crates, and only once.
    crates: OnceLock<Result<Vec<Crate>>>,
    /// For each source. Its ordinary build and its checked build ask at the same time.
    flags: Mutex<HashMap<PathBuf, Vec<OsString>>>,
}

impl Package for CargoPackage {
    fn edition(&self) -> &str {
        edition_of(self.owner.as_ref())
    }

    fn flags_for(&self, source: &Path) -> Result<Vec<OsString>> {
        let mut known = self.flags.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(flags) = known.get(source) {
            return Ok(flags.clone());
        }
        let owner = self.owner.as_ref();
        let crates = self.crates.get_or_init(|| crates_of(source, owner));
        let mut crates = crates.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))?;
        crates[SOLUTION].root = source.to_owned();
        let dependencies = crates[SOLUTION].dependencies.clone();

        let mut cfgs = vec![ONLINE_JUDGE, SUBMISSION];
        // If we cannot read the source, it is safe to assume that it prints in other ways.
        let program = Program::read_without(crates, vec![SUBMISSION], Some(COMMON_IO));
        if !program.is_ok_and(|program| program.other_printer().is_none()) {
            cfgs.push(SHARED_STDOUT);
        }
        let flags =
            build::flags(owner, &dependencies.iter().collect_vec(), "rustc".as_ref(), &cfgs)?;
        known.insert(source.to_owned(), flags.clone());
        Ok(flags)
    }
}
