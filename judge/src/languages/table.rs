//! The list of languages, and what we ask of all of them.

use super::language::Language;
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

/// The flags that choose the other versions of `language`, if it has any.
pub fn other_versions(language: &Language) -> Option<String> {
    let versions = LANGUAGES.iter().filter(|it| it.extensions == language.extensions);
    let others = versions.filter(|it| it.name != language.name);
    others.map(|it| format!("--language {}", it.name)).reduce(|all, flag| all + " or " + &flag)
}

/// What the user is shown of a program's standard error. A command may be in any language, so we ask each.
pub fn readable(program: &Executable, errors: &str) -> String {
    let mut lines = errors.lines().filter(|line| !line.is_empty());
    let shortened = LANGUAGES.iter().fold(lines.join("\n"), |text, it| (it.shortened)(&text));
    program.source_map.translate(&shortened)
}
