//! `cargo xtask new`: copies one of the templates in `xtask` into the workspace.

use crate::bundle::Kind;
use crate::workspace;
use anyhow::{Context, Result, ensure};
use judge::commands::Status;
use judge::files::{create, folder_of};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use toml_edit::Value;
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
const TABLE: &str = "xtask/src/problems.rs";

/// Adds a problem, with a tiny worked example to replace
#[derive(clap::Args)]
pub struct Args {
    /// Lower-case letters, digits, - and _, starting with a letter
    name: String,
    /// Just one source file, a sample and a test, without generators or explanations
    #[arg(long)]
    small: bool,
}

pub fn run(Args { name, small }: &Args) -> Result<Status> {
    let identifier = name.replace('-', "_");
    ensure_free(name, &identifier, *small)?;
    // All that can be refused is worked out before the first write.
    let template = if *small { "xtask/template-small" } else { "xtask/template" };
    let files = filled_template(template, name, &identifier)?;
    let kinds = [Kind::Tuned, Kind::Plain];
    let submissions = kinds.map(|kind| workspace::path(kind.file_name(name)));
    for path in files.iter().map(|(path, _)| path).chain(&submissions) {
        ensure!(!path.exists(), "the name {name:?} is taken: {} exists", path.display());
    }
    let mut edits = vec![("Cargo.toml", with_member(name)?)];
    if !small {
        edits.extend(with_kit(name, &identifier)?);
    }

    for (path, text) in &files {
        fs::create_dir_all(folder_of(path))?;
        create(path, text)?;
    }
    for (path, text) in &edits {
        workspace::replace(&workspace::path(path), text)?;
    }
    let next = if *small {
        format!(
            "Write your solution in {name}/src/main.rs, and its sample in fixtures/{name}. Then:
  cargo xtask judge {name}
  cargo insta test -p {name} --review
  cargo xtask bundle {name}"
        )
    } else {
        for (kind, path) in kinds.iter().zip(&submissions).filter(|(kind, _)| kind.has_source(name))
        {
            create(path, kind.assemble(name)?.text())?;
        }
        format!(
            "docs/new-problem.md says what to replace. Try it first:
  cargo test -p {name}
  cargo xtask judge {name}"
        )
    };
    writeln!(io::stdout(), "Added {name}. {next}")?;
    Ok(Status::Passed)
}

fn ensure_free(name: &str, identifier: &str, is_small: bool) -> Result<()> {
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
        "the name {name:?} is reserved by Rust, Cargo or Windows"
    );
    let packages = workspace::read_text("Cargo.lock".as_ref())?.replace('-', "_");
    ensure!(
        !packages.contains(&format!("name = \"{identifier}\"")),
        "the name {name:?} is taken by a package"
    );
    // All programs are built into one folder. The full kit has two of them.
    let programs = workspace::programs()?;
    for program in
        [Some(name.to_owned()), (!is_small).then(|| format!("{name}-plain"))].iter().flatten()
    {
        let is_taken =
            programs.iter().any(|other| other.replace('-', "_") == program.replace('-', "_"));
        ensure!(!is_taken, "the name {name:?} is taken: there is a program called {program}");
    }
    for folder in [name, &name.replace('_', "-"), identifier, &format!("fixtures/{name}")] {
        ensure!(!workspace::path(folder).exists(), "the name {name:?} is taken: {folder} exists");
    }
    Ok(())
}

/// In the template, `{{name}}` stands for the name and `{{crate}}` for its Rust spelling.
/// Each file ends in `.tpl`, so that no tool takes it for the real thing.
fn filled_template(folder: &str, name: &str, identifier: &str) -> Result<Vec<(PathBuf, String)>> {
    let template = workspace::path(folder);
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

fn with_member(name: &str) -> Result<String> {
    let mut root = workspace::manifest("".as_ref())?;
    let members =
        root["workspace"]["members"].as_array_mut().context("Cargo.toml lists no members")?;
    members.push_formatted(Value::from(name).decorated("\n    ", ""));
    Ok(root.to_string())
}

/// The new text of each file that gives xtask a problem's kit.
fn with_kit(name: &str, identifier: &str) -> Result<[(&'static str, String); 2]> {
    let mut xtask = workspace::manifest("xtask".as_ref())?;
    // Every template has this feature, those of earlier releases too.
    xtask["dependencies"][name] =
        format!(r#"{{ path = "../{name}", features = ["testkit"] }}"#).parse()?;

    let table = workspace::read_text(TABLE.as_ref())?;
    let (rows, rest) = table.rsplit_once("];").with_context(|| format!("{TABLE} has no table"))?;
    // The leading `::` means the crate, even if xtask has a module of the same name.
    let row = format!("    row(::{identifier}::testkit::KIT),\n");
    Ok([("xtask/Cargo.toml", xtask.to_string()), (TABLE, format!("{rows}{row}];{rest}"))])
}
