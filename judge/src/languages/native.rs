//! C, C++ and Rust, whose compilers make a program for the system itself.

use super::compiler::{CompileError, ask, output_of};
use super::table::{GCC_FLAGS, Gcc, OLD_C, RUST_FLAGS};
use super::{cache, object_key};
use crate::files;
use crate::run::Executable;
use anyhow::{Context, Error, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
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

/// Builds a Rust program with a judge's flags, and gives it with the compiler's warnings.
/// Paths in `arguments` must be absolute.
pub fn compile_rust(
    rustc: &OsStr,
    arguments: &[&OsStr],
    memory_limit: u64,
) -> Result<(Executable, String)> {
    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    let stack = stack_flag(&ask(&[rustc], &["-vV"])?, memory_limit);
    let mut command: Vec<OsString> = vec![rustc.into()];
    command.extend(RUST_FLAGS.map(OsString::from));
    command.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
    command.extend(arguments.iter().map(OsString::from));
    command.extend(["-o".into(), program.clone().into()]);
    let warnings = output_of(command, &folder)?;
    Ok((Executable::new([program]), warnings))
}

/// `includes` is where `#include "..."` looks. `more_flags` come last, and so override all others.
pub fn build_c(
    gcc: Gcc,
    file: &Path,
    includes: &Path,
    memory_limit: u64,
    more_flags: &[&str],
) -> Result<Executable> {
    let compiler = compiler(gcc)?;
    let version = ask(&compiler, &["--version"])?;
    let target = ask(&compiler, &["-dumpmachine"])?;
    let headers = files::scratch_folder()?;
    fs::create_dir(headers.join("bits"))?;
    files::create(&headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;

    let mut flags: Vec<OsString> = vec![format!("-std={}", gcc.standard).into()];
    // Our header is searched for last, so the compiler's own wins if it has one.
    flags.extend(["-iquote".into(), includes.into(), "-idirafter".into(), headers.into()]);
    if let Some(flag) = stack_flag(&target, memory_limit).filter(|flag| flag.starts_with('-')) {
        // Without `-static`, another program's libstdc++-6.dll on the path can stop ours from starting.
        flags.extend([flag.into(), "-static".into()]);
    }
    flags.extend(GCC_FLAGS.map(OsString::from));
    if gcc.language == "c" {
        flags.extend(OLD_C.map(OsString::from));
    }
    let users_flags = words_in(gcc.flags_variable)?;
    let is_covered = object_key::covers(&compiler[1..]) && object_key::covers(&users_flags);
    if !is_covered {
        // A file among the user's flags, such as `more.o`, is to be known by its extension.
        flags.extend(["-x".into(), "none".into()]);
    }
    flags.extend_from_slice(&users_flags);
    flags.extend(more_flags.iter().map(OsString::from));
    let command_for = |input: &[OsString]| [&compiler, input, &flags].concat();

    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    let mut command = command_for(&["-x".into(), gcc.language.into(), file.into()]);
    let key = || object_key::of(&(version.clone() + &target), &command);
    if let Some(before) = is_covered.then(key).flatten() {
        let object = folder.join("main.o");
        let build = || compile(&[&command[..], &["-c".into()]].concat(), &object);
        cache::fetch_or_build(&object, before, build, || key() == Some(before))?;
        command = command_for(&[object.into()]);
    }
    compile(&command, &program).map_err(|error| with_advice_on_headers(error, gcc))?;
    Ok(Executable::new([program]))
}

/// The compiler runs in the user's folder, where the paths in the user's flags start.
fn compile(command: &[OsString], output: &Path) -> Result<String> {
    output_of([command, &["-o".into(), output.into()]].concat(), ".".as_ref())
}

fn with_advice_on_headers(mut error: Error, gcc: Gcc) -> Error {
    if let Some(CompileError(message)) = error.downcast_mut()
        && (message.contains(": No such file") || message.contains("' file not found"))
    {
        let name = gcc.flags_variable;
        let advice = format!("If the header is in another folder, name it: {name}='-I FOLDER'");
        *message = format!("{advice}\n{message}");
    }
    error
}

/// `CC` or `CXX` may name another compiler: as a path, or as a command with its options.
fn compiler(gcc: Gcc) -> Result<Vec<OsString>> {
    let chosen = env::var(gcc.variable).unwrap_or_default();
    if chosen.contains(path::is_separator) && Path::new(&chosen).is_file() {
        return Ok(vec![path::absolute(chosen)?.into()]);
    }
    let words = words_in(gcc.variable)?;
    Ok(if words.is_empty() { vec![gcc.compiler.into()] } else { words })
}

/// The words of an environment variable. Quotes keep a word with spaces together.
fn words_in(variable: &str) -> Result<Vec<OsString>> {
    let text = env::var(variable).unwrap_or_default();
    // On Windows a backslash is part of a path, and escapes nothing.
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text };
    let words = shlex::split(&text).with_context(|| format!("{variable} has an unclosed quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
