//! C, C++ and Rust, whose compilers make a program for the system itself.

use super::cache;
use super::compiler::{CompileError, ask, compile_rust, output_of};
use super::table::{GCC_FLAGS, Gcc};
use crate::files;
use crate::run::Executable;
use anyhow::{Context, Error, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hash, Hasher};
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
    let stack = stack_flag(&version, memory_limit).map(|flag| format!("-Clink-arg={flag}"));
    let mut arguments: Vec<&OsStr> = vec!["--crate-name=main".as_ref(), file.as_ref()];
    arguments.extend(stack.iter().map(OsStr::new));
    Ok(compile_rust("rustc".as_ref(), &arguments)?.0)
}

/// `includes` is where `#include "..."` looks. `more_flags` come last, and so override all others.
pub fn build_c(
    gcc: Gcc,
    file: &Path,
    includes: &Path,
    memory_limit: u64,
    more_flags: &[&str],
) -> Result<Executable> {
    let mut command = compiler(gcc)?;
    let (version, target) = (ask(&command, &["--version"])?, ask(&command, &["-dumpmachine"])?);
    let headers = files::scratch_folder()?;
    fs::create_dir(headers.join("bits"))?;
    files::create(&headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;

    command.push(format!("-std={}", gcc.standard).into());
    // Our header is searched for last, so the compiler's own wins if it has one.
    command.extend(["-iquote".into(), includes.into(), "-idirafter".into(), headers.into()]);
    command.extend(["-x".into(), gcc.language.into(), file.into()]);
    if let Some(flag) = stack_flag(&target, memory_limit).filter(|flag| flag.starts_with('-')) {
        // Without `-static`, another program's libstdc++-6.dll on the path can stop ours from starting.
        command.extend([flag.into(), "-static".into()]);
    }
    command.extend(GCC_FLAGS.map(OsString::from));
    command.extend(words_in(gcc.flags_variable)?);
    command.extend(more_flags.iter().map(OsString::from));

    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    cache::fetch_or_build(&program, || key(&version, &command), || compile(&command, &program))
        .map_err(|error| with_advice_on_headers(error, gcc))?;
    Ok(Executable::new([program]))
}

/// The compiler runs in the user's folder, where the paths in the user's flags start.
fn compile(command: &[OsString], output: &Path) -> Result<String> {
    output_of([command, &["-o".into(), output.into()]].concat(), ".".as_ref())
}

/// A hash of the compiler, its flags, each file that these name, and the preprocessed source,
/// which holds every header. Our temporary paths are left out, since they differ in each run.
fn key(version: &str, command: &[OsString]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    version.hash(&mut hasher);
    for word in command {
        if !files::is_temporary(word) {
            word.hash(&mut hasher);
        }
        let file = which::which(word).unwrap_or(word.into());
        fs::read(file).ok().hash(&mut hasher);
    }
    let folder = files::brief_folder()?;
    let preprocessed = folder.path().join("preprocessed");
    compile(&[command, &["-E".into()]].concat(), &preprocessed)?;
    for line in files::read(&preprocessed)?.split(|&byte| byte == b'\n') {
        // A line such as `# 1 "a.h"` says which file the next lines come from.
        if !(line.starts_with(b"# ") && files::is_temporary(&*String::from_utf8_lossy(line))) {
            line.hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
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
