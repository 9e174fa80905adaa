//! `cargo xtask new`: copies `xtask/template` into the workspace.

use crate::bundle::Kind;
use crate::workspace;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use toml_edit::{DocumentMut, Value};
use walkdir::WalkDir;

/// Rust's keywords and own crates, and the folders that Cargo keeps for itself.
const RESERVED: &str = "abstract alloc as async await become bool box break build char clippy const continue core crate \
    deps do dyn else enum examples extern false final fn for gen if impl in incremental let loop macro match mod move mut \
    override priv proc_macro pub ref return rustfmt self static std str struct super target test trait true try type \
    typeof unsafe unsized use virtual where while yield";
const LONGEST_NAME: usize = 24;
const TABLE: &str = "xtask/src/problems.rs";

/// Adds a problem, with a tiny worked example to replace
#[derive(clap::Args)]
pub struct Args {
    /// Lower-case letters, digits, - and _, starting with a letter
    name: String,
}

pub fn run(Args { name }: &Args) -> Result<bool> {
    let identifier = name.replace('-', "_");
    ensure_free(name, &identifier)?;
    // All that can be refused is worked out before the first write.
    let files = filled_template(name, &identifier)?;
    let kinds = [Kind::Tuned, Kind::Plain];
    let submissions = kinds.map(|kind| workspace::path(kind.file_name(name)));
    for path in files.iter().map(|(path, _)| path).chain(&submissions) {
        ensure!(!path.exists(), "the name {name:?} is taken: {} exists", path.display());
    }
    let edits = wiring(name, &identifier)?;

    for (path, text) in &files {
        path.parent().map(fs::create_dir_all).transpose()?;
        judge::files::create(path, text)?;
    }
    for (kind, path) in kinds.iter().zip(&submissions) {
        judge::files::create(path, &kind.assemble(name)?.text)?;
    }
    for (path, text) in &edits {
        workspace::replace(&workspace::path(path), text)?;
    }
    let next = "docs/architecture.md says what to replace. Try it first:";
    writeln!(
        io::stdout(),
        "Added {name}. {next}\n  cargo test -p {name}\n  cargo xtask judge {name}"
    )?;
    Ok(true)
}

fn ensure_free(name: &str, identifier: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    let is_valid =
        name.starts_with(|c: char| c.is_ascii_lowercase()) && identifier.split('_').all(is_word);
    ensure!(
        is_valid && name.len() <= LONGEST_NAME,
        "{name:?} is no valid name: use up to {LONGEST_NAME} lower-case letters and digits, a letter first, with - or _ between words"
    );
    ensure!(
        !RESERVED.split(' ').any(|word| word == identifier),
        "the name {name:?} is reserved by Rust or Cargo"
    );
    let packages = workspace::read_text(&workspace::path("Cargo.lock"))?.replace('-', "_");
    ensure!(
        !packages.contains(&format!("name = \"{identifier}\"")),
        "the name {name:?} is taken by a package"
    );
    for folder in [name, &name.replace('_', "-"), identifier, &format!("fixtures/{name}")] {
        ensure!(!workspace::path(folder).exists(), "the name {name:?} is taken: {folder} exists");
    }
    Ok(())
}

/// In the template, `{{name}}` stands for the name and `{{crate}}` for its Rust spelling.
/// Each file ends in `.tpl`, so that no tool takes it for the real thing.
fn filled_template(name: &str, identifier: &str) -> Result<Vec<(PathBuf, String)>> {
    let template = workspace::path("xtask/template");
    let mut files = Vec::new();
    for entry in WalkDir::new(&template) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "tpl") {
            let place = path
                .strip_prefix(&template)?
                .with_extension("")
                .to_string_lossy()
                .replace("{{name}}", name);
            let text = workspace::read_text(&path)?
                .replace("{{name}}", name)
                .replace("{{crate}}", identifier);
            files.push((workspace::path(place), text));
        }
    }
    Ok(files)
}

/// The new text of each file that lists the problems.
fn wiring(name: &str, identifier: &str) -> Result<[(&'static str, String); 3]> {
    let read = |path: &str| workspace::read_text(&workspace::path(path));
    let mut root: DocumentMut = read("Cargo.toml")?.parse()?;
    let members =
        root["workspace"]["members"].as_array_mut().context("Cargo.toml lists no members")?;
    members.push_formatted(Value::from(name).decorated("\n    ", ""));

    let mut xtask: DocumentMut = read("xtask/Cargo.toml")?.parse()?;
    xtask["dependencies"][name] =
        format!(r#"{{ path = "../{name}", features = ["testkit"] }}"#).parse()?;

    let table = read(TABLE)?;
    let (rows, rest) = table.rsplit_once("];").with_context(|| format!("{TABLE} has no table"))?;
    let row = format!(
        "    Problem {{ kit: {identifier}::testkit::KIT, seconds: 1.0, megabytes: 256 }},\n"
    );
    Ok([
        ("Cargo.toml", root.to_string()),
        ("xtask/Cargo.toml", xtask.to_string()),
        (TABLE, format!("{rows}{row}];{rest}")),
    ])
}
