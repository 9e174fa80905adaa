//! From a source file to a submission that builds.

use super::advice::with_advice;
use super::assemble::Submission;
use super::compile::{Built, Compiler};
use crate::cargo::build;
use crate::cargo::crates::{Dependency, Kind, Owner, SOLUTION, crates_of};
use crate::source::Program;
use crate::source::conditions::{PLAIN_SCANNER, SHARED_STDOUT, SUBMISSION};
use crate::source::needed::Needed;
use anyhow::{Result, bail};
use itertools::Itertools;
use judge::host::{CompileError, ONLINE_JUDGE};
use std::ffi::OsStr;
use std::path::PathBuf;

const NOT_PLAIN: &str = "This solution uses a tuned read, which the plain scanner does not have. \
    Bundle it without --plain.";

/// What a submission is made from.
#[derive(Clone)]
pub struct Recipe {
    /// The file in which the solution starts.
    pub root: PathBuf,
    /// The program whose crates and edition it has.
    pub owner: Option<Owner>,
    /// Whether the judge has the crates that come from a registry.
    pub has_crates: bool,
    pub is_plain: bool,
}

impl Recipe {
    /// If the source is at fault, the error is a `CompileError`.
    pub fn read(&self) -> Result<Program> {
        let crates = crates_of(&self.root, self.owner.as_ref())?;
        let read = |cfgs: Vec<&'static str>| {
            Program::read(crates.clone(), cfgs).map_err(|error| CompileError(format!("{error:#}")))
        };
        let program =
            read([SUBMISSION].into_iter().chain(self.is_plain.then_some(PLAIN_SCANNER)).collect())?;
        // What we read depends on the cfgs, so a new one makes us read again.
        if program.other_printer().is_some() {
            return Ok(read([&program.cfgs[..], &[SHARED_STDOUT]].concat())?);
        }
        Ok(program)
    }

    /// If the source is at fault, the error is a `CompileError`.
    pub fn build(&self, rustc: &OsStr) -> Result<Built> {
        let program = self.read()?;
        let published = if self.has_crates { published_crates(&program) } else { Vec::new() };
        let crate_flags = match &published[..] {
            [] => Vec::new(),
            wanted => build::flags(self.owner.as_ref(), wanted, rustc, &[ONLINE_JUDGE])?,
        };
        let compiler = Compiler { rustc, edition: &program.crates[SOLUTION].edition, crate_flags };
        match self.compile(&program, &compiler) {
            Ok(mut built) => {
                built.warnings += &note_on_versions(&program, &published);
                built.warnings.extend(program.other_printer().map(note_on_printing));
                Ok(built)
            }
            Err(error) => {
                let CompileError(messages) = error.downcast()?;
                let tuned = Recipe { is_plain: false, ..self.clone() };
                if self.is_plain && tuned.build(rustc).is_ok() {
                    bail!(CompileError(format!("{messages}\n{NOT_PLAIN}")));
                }
                bail!(CompileError(with_advice(&messages, &program, self.has_crates)))
            }
        }
    }

    /// A macro can hide a name from us. So if the needed files do not build, we try all of them.
    /// An error is then never about a part that we have left out.
    fn compile(&self, program: &Program, compiler: &Compiler) -> Result<Built> {
        let compile =
            |needed: &Needed| compiler.compile(Submission::of(program, needed, self.has_crates));
        let needed = Needed::by_solution(program);
        let left_out = (0..program.modules.len()).filter(|&id| !needed.has(id)).collect_vec();
        let first_error = match compile(&needed) {
            Err(error) if error.is::<CompileError>() && !left_out.is_empty() => error,
            result => return result,
        };
        compile(&Needed::everything(program)).map_err(|error| {
            // A file that cannot be pasted, and that nobody has asked for,
            // must not hide the user's own fault.
            let messages = error.to_string();
            let names = left_out.iter().map(|&id| &program.files[program.modules[id].file].name);
            let is_blamed = names.into_iter().any(|name| messages.contains(name));
            if is_blamed { first_error } else { error }
        })
    }
}

/// The dependencies of all the crates that we have read, as far as they come from a registry.
fn published_crates(program: &Program) -> Vec<&Dependency> {
    let all = program.roots.keys().flat_map(|&user| &program.crates[user].dependencies);
    all.filter(|it| matches!(it.kind, Kind::Published(_))).unique_by(|it| &it.name).collect()
}

fn note_on_versions(program: &Program, published: &[&Dependency]) -> String {
    let is_named = |name: &str| program.roots.keys().any(|&user| program.names_crate(user, name));
    let mut versions = published.iter().filter_map(|dependency| match &dependency.kind {
        Kind::Published(version) if is_named(&dependency.name) => Some(version),
        _ => None,
    });
    match versions.join(", ") {
        none if none.is_empty() => none,
        some => format!(
            "\nnote: tried with {some}. Your judge may have older versions; \
            docs/new-problem.md shows how to pin them"
        ),
    }
}

fn note_on_printing(file: &str) -> String {
    format!("\nnote: {file} also prints without common_io, so `println!` is as slow as usual")
}
