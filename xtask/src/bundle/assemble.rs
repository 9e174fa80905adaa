//! Joining a solution and the scanner into one file.

use crate::workspace;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const SOLUTION: &str = "src/solution/mod.rs";
const SCANNER: &str = "common-io/src/scanner/mod.rs";
/// Modules of the scanner that are left out unless the solution has one of these words.
const OPTIONAL: [(&str, &[&str]); 5] = [
    ("lines", LISTS),
    ("records", LISTS),
    ("chars", TEXT),
    ("text", TEXT),
    ("typing", &["is_drained"]),
];
const LISTS: &[&str] = &["Field"];
const TEXT: &[&str] = &["Chars", ".word("];
const MAIN: &str = "
fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

#[allow(dead_code, unused_imports)]
mod common_io {";

#[derive(Default)]
pub struct Submission {
    pub text: String,
    /// For each line, the `FILE:LINE` that it came from.
    origins: Vec<Option<String>>,
}

impl Submission {
    pub fn assemble(problem: &str) -> Result<Submission> {
        let mut submission = Submission::default();
        submission.push("// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.", None);
        submission.inline(&Path::new(problem).join(SOLUTION), &[])?;
        let is_unused = |words: &[&str]| !words.iter().any(|word| submission.text.contains(word));
        let unused = OPTIONAL
            .iter()
            .filter(|(_, words)| is_unused(words))
            .map(|(module, _)| *module)
            .collect_vec();
        MAIN.lines().for_each(|line| submission.push(line, None));
        submission.inline(SCANNER.as_ref(), &unused)?;
        submission.push("} // mod common_io", None);
        Ok(submission)
    }

    fn push(&mut self, line: &str, origin: Option<String>) {
        self.text.extend([line, "\n"]);
        self.origins.push(origin);
    }

    /// Adds `file` without its tests, and then the files of its `mod name;`
    /// lines. It relies on rustfmt, which puts top-level items in column 1.
    fn inline(&mut self, file: &Path, unused: &[&str]) -> Result<()> {
        let source = workspace::read_text(&workspace::path(file))?;
        let (mut modules, mut in_test) = (Vec::new(), false);
        for (line, number) in source.lines().zip(1..) {
            let declared = line.strip_suffix(';').and_then(|line| line.split_once("mod "));
            if in_test || line == "#[cfg(test)]" {
                in_test = line.starts_with([' ', '\t']) || !line.ends_with(['}', ';']);
            } else if let Some((visibility @ ("" | "pub " | "pub(crate) " | "pub(super) "), name)) =
                declared
            {
                modules.extend((!unused.contains(&name)).then_some((visibility, name)));
            } else if !unused
                .iter()
                .any(|name| line.starts_with(&format!("pub use self::{name}::")))
            {
                let is_second_blank = line.is_empty() && self.text.ends_with("\n\n");
                if let Some(line) = adapt(file, line).filter(|_| !is_second_blank) {
                    self.push(&line, Some(format!("{}:{number}", file.display())));
                }
            }
        }
        for (visibility, name) in modules {
            self.push("", None);
            self.push(&format!("{visibility}mod {name} {{"), None);
            self.inline(&module_file(file, name), &[])?;
            self.push(&format!("}} // mod {name}"), None);
        }
        Ok(())
    }

    /// The compiler's `message` about `bundled`, with its places in the sources.
    pub fn blame_sources(&self, message: &str, bundled: &Path) -> String {
        let prefix = format!("{}:", bundled.display());
        let blame = |line: &str| -> Option<String> {
            let (number, rest) = line.strip_prefix(&prefix)?.split_once(':')?;
            let origin = self.origins.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(format!("{}:{rest}", origin.as_ref()?))
        };
        message.lines().map(|line| blame(line).unwrap_or(line.to_owned())).join("\n")
    }
}

fn module_file(parent: &Path, name: &str) -> PathBuf {
    let folder = if parent.ends_with("mod.rs") {
        parent.with_file_name("")
    } else {
        parent.with_extension("")
    };
    let nested = folder.join(name).join("mod.rs");
    if workspace::path(&nested).exists() { nested } else { folder.join(format!("{name}.rs")) }
}

/// `line` as it must read inside the one file. To leave room for the solution,
/// indents become tabs and the scanner goes without its items'
/// documentation and its lint settings.
fn adapt(file: &Path, line: &str) -> Option<String> {
    let code = line.trim_start_matches("    ");
    let line = "\t".repeat((line.len() - code.len()) / 4) + code;
    if file.starts_with("common-io") {
        (!["///", "#![allow(unsafe_code", "#[allow(clippy"]
            .iter()
            .any(|start| code.starts_with(start)))
        .then_some(line)
    } else if file.ends_with(SOLUTION) {
        Some(line)
    } else {
        Some(
            line.replace("crate::solution::", "crate::")
                .replace("common_io::", "crate::common_io::"),
        )
    }
}
