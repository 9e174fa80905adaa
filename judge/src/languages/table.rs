//! The list of languages, and what we ask of all of them.

use super::language::{Crates, Language};
use super::{c, java, javascript, kotlin, python, rust};
use crate::run::Executable;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

/// An extension means the first language that has it.
pub const LANGUAGES: &[Language] = &[
    c::C,
    c::CPP_20,
    c::CPP_23,
    c::CPP_17,
    c::CPP_14,
    rust::RUST,
    rust::RUST_2024,
    java::JAVA,
    kotlin::KOTLIN,
    python::PYTHON,
    python::PYPY,
    javascript::JAVASCRIPT,
];

pub fn named(name: &str) -> Result<&'static Language, String> {
    let found = LANGUAGES.iter().find(|language| language.name.eq_ignore_ascii_case(name));
    let names = LANGUAGES.iter().map(|language| language.name).sorted().join(", ");
    found.ok_or(format!("choose from {names}"))
}

/// The language that the extension of `file` stands for.
pub fn language_of(file: &Path) -> Result<&'static Language> {
    LANGUAGES.iter().find(|language| language.is_language_of(file)).with_context(|| {
        let known = LANGUAGES.iter().flat_map(|language| language.extensions).unique().join(", .");
        let file = file.display();
        format!("{file} is no .{known} file; give --language, or put a command after --")
    })
}

/// The same, but a Rust file has the edition of the problem's package.
pub fn language_for(file: &Path, crates: &Crates) -> Result<&'static Language> {
    let edition = crates.as_ref().map(|package| package.edition());
    let is_it = |it: &&Language| it.is_language_of(file) && Some(it.version) == edition;
    rust::EDITIONS.iter().find(is_it).map_or_else(|| language_of(file), Ok)
}

pub fn other_versions(language: &Language) -> impl Iterator<Item = &'static Language> {
    LANGUAGES.iter().filter(|it| it.extensions == language.extensions && it.name != language.name)
}

/// What the user is shown of a program's standard error. If we do not know the program's
/// `language`, we cannot tell a stack trace from its own lines, and so leave out nothing.
pub fn readable(program: &Executable, language: Option<&Language>, errors: &str) -> String {
    let errors = errors.lines().filter(|line| !line.is_empty()).join("\n");
    let shortened = language.map(|language| (language.shortened)(&errors));
    program.source_map.translate(&shortened.unwrap_or(errors))
}
