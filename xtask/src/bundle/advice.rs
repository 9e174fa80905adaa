//! The way out, for what builds as a crate and cannot be pasted.

use super::compile::CANNOT_INCLUDE;
use crate::cargo::crates::{Kind, SOLUTION};
use crate::source::Program;
use itertools::Itertools;

/// Words in a compiler's error, and our advice for it.
const ADVICE: [(&str, &str); 3] = [
    (
        CANNOT_INCLUDE,
        "A judge gets only this one file, so `include!`, `include_str!` and `include_bytes!` \
        find nothing there. Put the text into the source, or compute it.",
    ),
    (
        "environment variable",
        "A judge does not build with Cargo, so `env!` finds nothing there. Write the value itself.",
    ),
    (
        "E0453",
        "`forbid` covers the libraries too, which may have `unsafe` code and unused parts. \
        Write `deny` instead: it does the same for your own code.",
    ),
];

/// The compiler's `messages`, and then our advice.
pub fn with_advice(messages: &str, program: &Program, has_crates: bool) -> String {
    let errors = messages.lines().filter(|line| line.contains(": error")).join("\n");
    let known = ADVICE.iter().filter(|(words, _)| errors.contains(words));
    let mut advice = known.map(|(_, advice)| advice.to_string()).collect_vec();
    for &user in program.roots.keys() {
        for dependency in &program.crates[user].dependencies {
            let name = &dependency.name;
            if !errors.contains(&format!("`{name}`")) && !errors.contains(&format!("`{name}::")) {
                continue;
            }
            match dependency.kind {
                Kind::Published(_) if !has_crates => advice.push(format!(
                    "`{name}` is another crate, and most judges have none. If yours has it, as AtCoder \
                    has itertools, add --with-crates. If not, name its source by a path or a git URL, \
                    and we copy it."
                )),
                Kind::ProceduralMacro => advice.push(format!(
                    "`{name}` has procedural macros, which run inside the compiler and cannot be \
                    pasted. Write the code that they make, or use `macro_rules!`."
                )),
                _ => {}
            }
        }
    }
    if advice.is_empty() {
        advice.extend(on_editions(&errors, program));
    }
    [messages.to_owned()].into_iter().chain(advice.into_iter().unique()).join("\n")
}

/// Advice for each library that has one of the `errors`, and another edition than the solution.
fn on_editions<'a>(errors: &'a str, program: &'a Program) -> impl Iterator<Item = String> {
    let edition = &program.crates[SOLUTION].edition;
    let modules = program.modules.iter().filter(|it| errors.contains(&program.files[it.file].name));
    let libraries = modules.map(|module| &program.crates[module.owner]);
    libraries.filter(move |library| library.edition != *edition).map(move |library| {
        format!(
            "`{}` has edition {}, but one file has only one edition, and the solution has {edition}. \
            Give both the same edition in Cargo.toml, or write those lines so that they suit both.",
            library.name, library.edition
        )
    })
}
