//! The crates that a solution may use. Cargo builds them, and we give them to plain `rustc`.

use crate::workspace;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use judge::host::{Crates, Problem};
use std::env;
use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::sync::{Arc, OnceLock};

pub const SCANNER_CRATE: &str = "common_io";
/// A library of ours that depends on it.
const SCANNER_USER: &str = "kit";

/// What the `Cargo.toml` of a problem made by `new` names. Any other problem gets `common_io`.
/// Cargo is asked only when a source needs them, and only once.
pub fn of(problem: &Problem) -> Crates {
    let package = (problem.is_listed && problem.kit.is_none()).then(|| problem.name.clone());
    let asked: OnceLock<Result<Vec<OsString>>> = OnceLock::new();
    Some(Arc::new(move || {
        let flags = asked.get_or_init(|| match &package {
            Some(package) => flags(package, "rustc".as_ref(), |_| true),
            None => flags(SCANNER_USER, "rustc".as_ref(), |name| name == SCANNER_CRATE),
        });
        flags.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
    }))
}

/// Builds the dependencies of `package` with `rustc`, unless they are fresh. Gives the flags
/// with which that compiler finds those whose names are wanted.
///
/// Cargo decides what is fresh, so no change to a crate or to the compiler is missed.
pub fn flags(
    package: &str,
    rustc: &OsStr,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<OsString>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Under this profile `common-io` is built already, since this program uses it too.
    cargo.args(["rustc", "--verbose", "--color=never", "--profile=xtask", "--package", package]);
    if package == SCANNER_USER {
        cargo.arg("--lib");
    } else {
        cargo.args(["--bin", package, "--config=profile.xtask.opt-level=3"]);
    }
    // With this flag the package itself is not compiled. Cargo still prints the command for it.
    cargo.args(["--", "--version"]).env("RUSTC", rustc).current_dir(workspace::path(""));
    let output = cargo.output().context("cannot run cargo")?;
    // On Windows a backslash is part of a path, and escapes nothing.
    let log = String::from_utf8_lossy(&output.stderr);
    let log = if cfg!(windows) { log.replace('\\', "/") } else { log.into_owned() };
    let errors = log.lines().skip_while(|line| !line.starts_with("error")).join("\n");
    ensure!(output.status.success(), "cannot build the crates of {package}:\n{errors}");

    let command = log
        .lines()
        .filter_map(|line| line.trim().strip_prefix("Running `")?.strip_suffix('`'))
        .next_back();
    let words =
        command.and_then(shlex::split).context("Cargo has not shown its command for rustc")?;
    let is_needed = |(flag, value): &(String, String)| {
        flag == "-L"
            || (flag == "--extern" && is_wanted(value.split('=').next().unwrap_or_default()))
    };
    let pairs = words.into_iter().tuple_windows().filter(is_needed);
    // To compile a library, only the metadata of a crate is needed. A program needs its code.
    Ok(pairs
        .flat_map(|(flag, value)| [flag.into(), value.replace(".rmeta", ".rlib").into()])
        .collect())
}
