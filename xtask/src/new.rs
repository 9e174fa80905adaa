//! `cargo xtask new`: copies `xtask/template` into the workspace.

use crate::bundle::kind::Kind;
use crate::{cargo::members, workspace};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use judge::host::{Status, create};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use toml_edit::{DocumentMut, Value};
use walkdir::WalkDir;

/// Rust's keywords, types, tools and own crates, the folders that Cargo keeps for itself,
/// and the names that Windows gives to devices.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    clippy diagnostic rustfmt alloc core proc_macro std test \
    build deps examples incremental target \
    aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";
const LONGEST_NAME: usize = 24;

/// Adds a problem, with one source file, a sample and a test
#[derive(clap::Args)]
pub struct Args {
    /// Lower-case letters, digits, - and _, starting with a letter
    name: String,
}

pub fn run(Args { name }: &Args) -> Result<Status> {
    // All that can be refused is worked out before the first write.
    if let Err(error) = ensure_free(name) {
        let advice = suggestion(name).map(|other| format!(". Try: cargo xtask new {other}"));
        bail!("{error:#}{}", advice.unwrap_or_default());
    }
    let files = filled_template(name)?;
    let manifest = with_member(name)?;
    for (path, text) in &files {
        fs::create_dir_all(path.with_file_name(""))?;
        create(path, text)?;
    }
    workspace::replace(&workspace::path("Cargo.toml"), &manifest)?;
    writeln!(
        io::stdout(),
        "Added {name}. Write your solution in {name}/src/main.rs, and its sample in fixtures/{name}. Then:
  cargo xtask judge {name}
  cargo insta test -p {name} --review
  cargo xtask bundle {name}"
    )?;
    Ok(Status::Passed)
}

/// A free name that is close to a problem's own, such as `p1850a` for `1850A`.
fn suggestion(name: &str) -> Option<String> {
    let lower_case = name.to_ascii_lowercase();
    let words = lower_case.split(|c: char| !c.is_ascii_alphanumeric());
    let joined = words.filter(|word| !word.is_empty()).join("-");
    let start = if joined.starts_with(char::is_numeric) { "p" } else { "" };
    // We leave room for the ending.
    let stem: String = start.chars().chain(joined.chars()).take(LONGEST_NAME - 2).collect();
    let choices = ["", "-2"].map(|ending| stem.trim_end_matches('-').to_owned() + ending);
    choices.into_iter().find(|choice| ensure_free(choice).is_ok())
}

fn ensure_free(name: &str) -> Result<()> {
    let identifier = &name.replace('-', "_");
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(is_allowed);
    let is_valid = name.starts_with(char::is_alphabetic) && identifier.split('_').all(is_word);
    ensure!(
        is_valid && name.len() <= LONGEST_NAME,
        "{name:?} is no valid name: use up to {LONGEST_NAME} lower-case letters and digits, \
        a letter first, with - or _ between words"
    );
    let is_reserved = RESERVED.split(' ').any(|word| word == identifier);
    ensure!(!is_reserved, "the name {name:?} is reserved by Rust, Cargo or Windows");
    let packages = workspace::read_text("Cargo.lock".as_ref())?.replace('-', "_");
    let is_package = packages.contains(&format!("name = \"{identifier}\""));
    ensure!(!is_package, "the name {name:?} is taken by a package");
    // All programs are built into one folder.
    let mut targets = members::all()?.iter().flat_map(|package| &package.targets);
    let is_taken = targets.any(|it| it.is_bin() && it.name.replace('-', "_") == *identifier);
    ensure!(!is_taken, "the name {name:?} is taken by a program");
    let fixtures = &format!("fixtures/{name}");
    for path in [name, &name.replace('_', "-"), identifier, fixtures, &Kind::Tuned.file_name(name)]
    {
        ensure!(!workspace::path(path).exists(), "the name {name:?} is taken: {path} exists");
    }
    Ok(())
}

/// In the template, `{{name}}` stands for the name. Each file ends in `.tpl`, so that
/// no tool takes it for the real thing.
fn filled_template(name: &str) -> Result<Vec<(PathBuf, String)>> {
    let template = workspace::path("xtask/template");
    let mut files = Vec::new();
    for entry in WalkDir::new(&template) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "tpl") {
            let place = path.strip_prefix(&template)?.with_extension("");
            let place = place.to_string_lossy().replace("{{name}}", name);
            let text = workspace::read_text(&path)?.replace("{{name}}", name);
            files.push((workspace::path(place), text));
        }
    }
    Ok(files)
}

fn with_member(name: &str) -> Result<String> {
    let mut root: DocumentMut = workspace::read_text("Cargo.toml".as_ref())?.parse()?;
    let members =
        root["workspace"]["members"].as_array_mut().context("Cargo.toml lists no members")?;
    members.push_formatted(Value::from(name).decorated("\n    ", ""));
    Ok(root.to_string())
}
