//! C and C++.

use super::compiler::{ask, output_of, refusal_in, stack_flag};
use super::language::{Language, Source};
use super::{c_checks, cache, object_key};
use crate::files;
use crate::run::Executable;
use anyhow::{Context, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{self, Path};
use std::{env, fs};

pub const C: Language =
    Language { name: "c", title: "C11", extensions: &["c"], version: "gnu11", ..CPP_20 };
pub const CPP_20: Language = Language {
    name: "c++20",
    title: "C++20",
    extensions: &["cpp", "cc", "cxx"],
    version: "gnu++20",
    copy_heading: |file| {
        let name = file.display().to_string().replace('\\', r"\\").replace('"', "\\\"");
        format!("#line 1 \"{name}\"\n")
    },
    // A missing header is a fatal error.
    fails_in_every_version: |message| message.contains("fatal error:"),
    checks: Some(&c_checks::CHECKS),
    ..Language::usual(build)
};
/// Older compilers know C++23 only by this name.
pub const CPP_23: Language =
    Language { name: "c++23", title: "C++23", version: "gnu++2b", ..CPP_20 };
pub const CPP_17: Language =
    Language { name: "c++17", title: "C++17", version: "gnu++17", ..CPP_20 };
pub const CPP_14: Language =
    Language { name: "c++14", title: "C++14", version: "gnu++14", ..CPP_20 };

const FLAGS: &str = "-O2 -DONLINE_JUDGE -DBOJ -lm";
/// gcc 14 and clang 16 make errors of this old C. Baekjoon's compiler only warned.
const OLD_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-declaration-missing-parameter-type";

fn build(source: &Source, memory_limit: u64) -> Result<Executable> {
    let is_c = source.language.version == C.version;
    let compiler = if is_c { compiler("CC", "gcc")? } else { compiler("CXX", "g++")? };
    let (language, own_flags) = if is_c { ("c", OLD_C) } else { ("c++", "") };
    // The environment variable that may hold more flags.
    let flags_variable = if is_c { "CFLAGS" } else { "CXXFLAGS" };
    let version = ask(&compiler, &["--version"])?;
    let target = ask(&compiler, &["-dumpmachine"])?;
    let headers = files::scratch_folder()?;
    fs::create_dir(headers.join("bits"))?;
    files::create(&headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;

    let mut flags: Vec<OsString> = vec![format!("-std={}", source.language.version).into()];
    flags.extend(["-iquote".into(), source.original_folder.clone().into()]);
    // Our header is searched for last, so the compiler's own wins if it has one.
    flags.extend(["-idirafter".into(), headers.into()]);
    if let Some(flag) = stack_flag(&target, memory_limit).filter(|flag| flag.starts_with('-')) {
        // Without `-static`, another program's libstdc++-6.dll on the path can stop ours from starting.
        flags.extend([flag.into(), "-static".into()]);
    }
    flags.extend([FLAGS, own_flags].into_iter().flat_map(str::split_whitespace).map(Into::into));
    let users_flags = words_in(flags_variable)?;
    let is_covered = object_key::covers(&compiler[1..]) && object_key::covers(&users_flags);
    if !is_covered {
        // A file among the user's flags, such as `more.o`, is to be known by its extension.
        flags.extend(["-x".into(), "none".into()]);
    }
    flags.extend_from_slice(&users_flags);
    // These come last, and so override all others.
    flags.extend(source.flags.split_whitespace().map(OsString::from));
    let command_for = |input: &[OsString]| [&compiler, input, &flags].concat();

    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    let mut command = command_for(&["-x".into(), language.into(), source.path.clone().into()]);
    let key = || object_key::of(&(version.clone() + &target), &command);
    if let Some(before) = is_covered.then(key).flatten() {
        let object = folder.join("main.o");
        let build = || compile(&[&command[..], &["-c".into()]].concat(), &object);
        cache::fetch_or_build(&object, before, build, || key() == Some(before))?;
        command = command_for(&[object.into()]);
    }
    let mut built = compile(&command, &program);
    if let Some(message) = refusal_in(&mut built)
        && (message.contains(": No such file") || message.contains("' file not found"))
    {
        *message = format!(
            "If the header is in another folder, name it: {flags_variable}='-I FOLDER'\n{message}"
        );
    }
    built?;
    let program = Executable::new([program]);
    // Only a checked build needs the source's names, for its findings. Other messages stay as they are.
    if source.flags.is_empty() { Ok(program) } else { source.named(&source.path, Ok(program)) }
}

/// The compiler runs in the user's folder, where the paths in the user's flags start.
fn compile(command: &[OsString], output: &Path) -> Result<String> {
    output_of(&[command, &["-o".into(), output.into()]].concat(), ".".as_ref())
}

/// The `variable` may replace the `usual` compiler: with a path, or with a command and its options.
fn compiler(variable: &str, usual: &str) -> Result<Vec<OsString>> {
    let chosen = env::var(variable).unwrap_or_default();
    if chosen.contains(path::is_separator) && Path::new(&chosen).is_file() {
        return Ok(vec![path::absolute(chosen)?.into()]);
    }
    let words = words_in(variable)?;
    Ok(if words.is_empty() { vec![usual.into()] } else { words })
}

/// The words of an environment variable. Quotes keep a word with spaces together.
fn words_in(variable: &str) -> Result<Vec<OsString>> {
    let text = env::var(variable).unwrap_or_default();
    // On Windows a backslash is part of a path, and escapes nothing.
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text };
    let words = shlex::split(&text).with_context(|| format!("{variable} has an unclosed quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
