//! C, C++ and Rust, whose compilers make a program for the system itself.

use super::compiler::{ask, compile_native};
use super::table::{GCC_FLAGS, Gcc, RUST_FLAGS};
use crate::files;
use crate::run::Executable;
use anyhow::Result;
use std::ffi::OsString;
use std::path::{self, Path};
use std::{env, fs};

/// A 32-bit program could not start with a larger stack.
const MOST_STACK: u64 = 1 << 30;

/// On Windows the size of the stack is fixed when a program is linked, and is 1 or 2 MB unless we ask.
/// `target` is how a compiler names the system that it builds for.
fn stack_flag(target: &str, memory_limit: u64) -> Option<String> {
    let bytes = memory_limit.min(MOST_STACK);
    if target.contains("mingw") || target.contains("windows-gnu") {
        Some(format!("-Wl,--stack,{bytes}"))
    } else {
        target.contains("windows-msvc").then(|| format!("/STACK:{bytes}"))
    }
}

pub fn build_rust(file: &Path, memory_limit: u64) -> Result<Executable> {
    let version = ask(&["rustc"], &["-vV"])?;
    let mut arguments: Vec<OsString> = RUST_FLAGS.map(OsString::from).into();
    arguments
        .extend(stack_flag(&version, memory_limit).map(|flag| format!("-Clink-arg={flag}").into()));
    arguments.extend(["--crate-name".into(), "main".into(), file.into()]);
    Ok(compile_native(&["rustc".into()], arguments)?.0)
}

/// `includes` is where `#include "..."` looks. `more_flags` come last, and so override the usual ones.
pub fn build_c(
    gcc: Gcc,
    file: &Path,
    includes: &Path,
    memory_limit: u64,
    more_flags: &[&str],
) -> Result<Executable> {
    let compiler = compiler(gcc)?;
    let headers = files::scratch_folder()?;
    fs::create_dir(headers.join("bits"))?;
    files::create(&headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
    let target = ask(&compiler, &["-dumpmachine"])?;

    let mut arguments: Vec<OsString> = vec![format!("-std={}", gcc.standard).into()];
    // Our header is searched for last, so the compiler's own wins if it has one.
    arguments.extend(["-iquote".into(), includes.into(), "-idirafter".into(), headers.into()]);
    arguments.extend(["-x".into(), gcc.language.into(), file.into()]);
    if let Some(flag) = stack_flag(&target, memory_limit).filter(|flag| flag.starts_with('-')) {
        // Without `-static`, another program's libstdc++-6.dll on the path can stop ours from starting.
        arguments.extend([flag.into(), "-static".into()]);
    }
    arguments.extend(GCC_FLAGS.iter().chain(more_flags).map(OsString::from));
    Ok(compile_native(&compiler, arguments)?.0)
}

/// `CC` or `CXX` may name another compiler: as a path, or as a command with its options.
fn compiler(gcc: Gcc) -> Result<Vec<OsString>> {
    let chosen = env::var(gcc.variable).ok().filter(|chosen| !chosen.trim().is_empty());
    let chosen = chosen.unwrap_or(gcc.compiler.to_owned());
    // The compiler runs in another folder, where a relative path would mean nothing.
    if chosen.contains(path::is_separator) && Path::new(&chosen).is_file() {
        return Ok(vec![path::absolute(chosen)?.into()]);
    }
    Ok(chosen.split_whitespace().map(OsString::from).collect())
}
