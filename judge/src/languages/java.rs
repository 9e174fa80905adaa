//! Java, whose files and commands must name a class. The JDK's own tools tell us which.

use super::compiler::{CompileError, ask, output_of};
use super::table::JAVA;
use crate::run::Executable;
use anyhow::{Error, Result, bail};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// We read the tools' words, so they must not follow the system's language.
const IN_ENGLISH: [&str; 2] = ["-J-Duser.language=en", "-J-Dfile.encoding=UTF-8"];

pub fn build(source: &str, folder: PathBuf) -> Result<Executable> {
    let compile = |class: &str| {
        let file = format!("{class}.java");
        fs::write(folder.join(&file), source)?;
        output_of(
            [&["javac"][..], &IN_ENGLISH, &["-encoding", "UTF-8", "-d", ".", &file]].concat(),
            &folder,
        )
    };
    let (mut class, mut compiled) = ("Main".to_owned(), compile("Main"));
    if let Some(public) = compiled.as_ref().err().and_then(public_class) {
        class = public.to_owned();
        compiled = compile(&class);
    }
    let mut mains =
        if compiled.is_ok() { classes_with_main(&folder, is_static_main)? } else { Vec::new() };
    if mains.is_empty() {
        // This also finds a javac that does not work at all. It prints `javac 25.0.1`.
        let version = ask(&["javac"], &["-version"])?;
        compiled?;
        let major = version
            .split("javac ")
            .nth(1)
            .and_then(|rest| rest.split(['.', '-', '\r', '\n']).next());
        if major.and_then(|major| major.parse::<u32>().ok()) >= Some(25) {
            mains = classes_with_main(&folder, is_any_main)?;
        }
    }
    let is_named = |main: &&String| main.rsplit('.').next() == Some(&class);
    let Some(main) = mains.iter().find(is_named).or(mains.first()) else {
        bail!(CompileError("No class has a `public static void main(String[])`.".to_owned()));
    };
    let command = JAVA.into_iter().chain(["-cp", ".", main]).map(OsString::from).collect();
    Ok(Executable::new(command, folder))
}

/// The class after which javac wants the file to be named.
fn public_class(error: &Error) -> Option<&str> {
    let CompileError(message) = error.downcast_ref()?;
    let errors = message.lines().filter(|line| line.starts_with("Main.java:"));
    let mut names =
        errors.filter_map(|line| line.split_once("should be declared in a file named "));
    names.next()?.1.strip_suffix(".java")
}

fn is_static_main(method: &str) -> bool {
    method.contains("static ") && method.contains(" main(java") && is_any_main(method)
}

/// From Java 25 on, `main` need not be static, and need not take arguments.
fn is_any_main(method: &str) -> bool {
    let arguments = ["", "java.lang.String[]", "java.lang.String..."];
    arguments.iter().any(|arguments| method.contains(&format!(" main({arguments})")))
}

fn classes_with_main(folder: &Path, is_main: fn(&str) -> bool) -> Result<Vec<String>> {
    let mut javap: Vec<OsString> =
        ["javap"].iter().chain(&IN_ENGLISH).map(OsString::from).collect();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "class") {
            javap.push(file.into());
        }
    }
    // javap fails if the source has no class at all.
    let listing =
        if javap.len() > 1 + IN_ENGLISH.len() { ask(&javap, &[])? } else { String::new() };
    let (mut mains, mut class) = (Vec::new(), "");
    for line in listing.lines() {
        let words: Vec<&str> = line.split([' ', '<', '(', ')']).collect();
        if let Some(at) = words.iter().position(|&word| word == "class" || word == "interface") {
            class = words.get(at + 1).unwrap_or(&"");
        } else if is_main(line) {
            mains.push(class.to_owned());
        }
    }
    Ok(mains)
}
