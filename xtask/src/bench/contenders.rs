//! The programs that are timed.

use crate::bundle::kind::Kind;
use crate::{cargo, workspace};
use anyhow::{Context, Result, anyhow, ensure};
use judge::host::{Executable, MEBIBYTE, Problem, Source, language_of, scratch_folder};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Contenders come in this order. The others follow.
pub const FLOOR: usize = 0;
pub const SUBMISSION: usize = 1;

pub struct Contender {
    pub name: String,
    pub program: Executable,
    /// Someone else's program, which need only answer what the statement defines.
    pub is_rival: bool,
}

pub fn build(
    problem: &Problem,
    with_plain: bool,
    rivals: &[PathBuf],
    command: &[OsString],
) -> Result<Vec<Contender>> {
    let compiled = |file: &Path| -> Result<Executable> {
        let built = Source::read(file, language_of(file)?, &problem.crates)?.build(1024 * MEBIBYTE);
        built.map_err(|error| anyhow!("cannot build {}:\n{error:#}", file.display()))
    };
    let submission =
        |kind: Kind| anyhow::Ok(kind.recipe(problem, false)?.build("rustc".as_ref())?.program);
    let mut contenders: Vec<Contender> = Vec::new();
    let mut add = |name: &str, program: Executable, is_rival: bool| {
        contenders.push(Contender { name: name.to_owned(), program, is_rival });
    };
    add("floor", compiled(&workspace::path("xtask/src/bench/floor.rs"))?, false);
    add("submission", submission(Kind::Tuned)?, false);
    add("binary", release_binary(&problem.name)?, false);
    if with_plain {
        add("plain", submission(Kind::Plain)?, false);
    }
    for file in rivals {
        add(&file.file_name().unwrap_or_default().to_string_lossy(), compiled(file)?, true);
    }
    if !command.is_empty() {
        add("command", Executable::new(command).in_folder("."), true);
    }
    Ok(contenders)
}

fn release_binary(name: &str) -> Result<Executable> {
    // We run from TARGET/PROFILE/xtask.
    let ours = env::current_exe()?;
    let target = ours.ancestors().nth(2).context("xtask is in no target folder")?;
    let mut cargo = cargo::command(&workspace::path(""));
    cargo.args(["build", "--quiet", "--release", "--package", name, "--bin", name, "--target-dir"]);
    let status = cargo.arg(target).status();
    ensure!(status.context("cannot run cargo")?.success(), "{name} does not build");
    // A copy lies on the same file system as the others, and cannot change under us.
    let copy = scratch_folder()?.join(name);
    fs::copy(target.join("release").join(name), &copy)?;
    Ok(Executable::new([copy]))
}
