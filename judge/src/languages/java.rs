//! Java, whose files and commands must name a class. The JDK's own tools tell us which.

use super::compiler::{CompileError, ask, output_of, refusal_in};
use super::language::{Allowance, Language, Source};
use crate::files;
use crate::run::{Executable, MEBIBYTE};
use crate::show::without_far_frames;
use anyhow::{Result, bail};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub const JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    time: Allowance { factor: 2.0, extra: 1.0 },
    memory: Allowance { factor: 2.0, extra: 16.0 },
    shortened: |errors| without_far_frames(errors, "\tat ", &LIBRARY_FRAMES),
    // Java reports an uncaught error in `main` with these words too.
    shows_crashed_thread: |line| line.contains("Exception in thread \""),
    ..Language::usual(build)
};

const LIBRARY_FRAMES: [&str; 4] = ["at java.", "at jdk.", "at sun.", "at kotlin."];
const COMMAND: &str = "java -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1";
/// Otherwise these follow the locale. Korean may then become `??`, and 0.5 may become `0,5`.
const FIXED_LOCALE: &str = "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US";
/// We read the tools' words, so they must not follow the system's language.
const IN_ENGLISH: [&str; 2] = ["-J-Duser.language=en", "-J-Dfile.encoding=UTF-8"];

/// What the virtual machine needs besides the heap.
const OWN_MEGABYTES: u64 = 64;
/// In megabytes, as on Baekjoon. A small computer may refuse to give more at the start.
const MOST_FIRST_HEAP: u64 = 1024;
/// The heap grows only when it is nearly full, and an object that lasts is copied at most twice.
const COLLECT_EARLY: &str = "-XX:MinHeapFreeRatio=10 -XX:MaxTenuringThreshold=1";

fn build(source: &Source, memory_limit: u64) -> Result<Executable> {
    let folder = files::scratch_folder()?;
    let compile = |class: &str| {
        let file = format!("{class}.java");
        fs::write(folder.join(&file), &source.text)?;
        let command = [&["javac"][..], &IN_ENGLISH, &["-encoding", "UTF-8", "-d", ".", &file]];
        output_of(&command.concat(), &folder)
    };
    let mut as_main = compile("Main");
    let class = refusal_in(&mut as_main).and_then(|message| public_class(message));
    let class = class.unwrap_or("Main").to_owned();
    let compiled = if class == "Main" { as_main } else { compile(&class) };
    if compiled.is_err() {
        // This finds a javac that does not work at all.
        ask(&["javac"], &["-version"])?;
    }
    let program = compiled.and_then(|_| starting_program(&folder, &class, memory_limit));
    source.named(format!("{class}.java").as_ref(), program)
}

/// Starts the class in `folder` that has a `main`. If several have one, `class` wins.
fn starting_program(folder: &Path, class: &str, memory_limit: u64) -> Result<Executable> {
    let listing = list_classes(folder)?;
    let mut mains = classes_with(&listing, is_static_main);
    if mains.is_empty() && major_version()? >= 25 {
        mains = classes_with(&listing, is_any_main);
    }
    let is_named = |main: &&&str| main.rsplit('.').next() == Some(class);
    let Some(&main) = mains.iter().find(is_named).or(mains.first()) else {
        bail!(CompileError("No class has a `public static void main(String[])`.".to_owned()));
    };
    Ok(program(&["-cp".as_ref(), folder.as_ref(), main.as_ref()], memory_limit))
}

/// Java's virtual machine, with the `arguments` that say what it runs.
///
/// The heap follows the memory limit, and not the computer's memory. New objects go into its
/// young part. A large young part is fast, but its garbage counts as memory.
pub fn program(arguments: &[&OsStr], memory_limit: u64) -> Executable {
    let limit = memory_limit / MEBIBYTE;
    let room = limit.saturating_sub(OWN_MEGABYTES).clamp(16, MOST_FIRST_HEAP);
    let command = |first_heap: u64, young_part: u64| -> Vec<OsString> {
        // The heap may exceed the limit, so that too much memory is MLE and not RE.
        let largest = 2 * limit + room;
        let heap = format!("-Xms{first_heap}m -Xmn{young_part}m -Xmx{largest}m {COLLECT_EARLY}");
        let flags = [COMMAND, FIXED_LOCALE, &heap].into_iter().flat_map(str::split_whitespace);
        flags.map(OsStr::new).chain(arguments.iter().copied()).map(OsString::from).collect()
    };
    let frugal_command = Some(command(room * 3 / 4, room / 16));
    // The user's options could change the heap.
    let environment = vec![("_JAVA_OPTIONS".into(), None)];
    Executable { frugal_command, environment, ..Executable::new(command(room, room / 2)) }
}

/// The class after which javac wants the file to be named.
fn public_class(message: &str) -> Option<&str> {
    let mut errors = message.lines().filter(|line| line.starts_with("Main.java:"));
    let (_, file) =
        errors.find_map(|line| line.split_once("should be declared in a file named "))?;
    file.strip_suffix(".java")
}

fn is_static_main(method: &str) -> bool {
    method.contains("static ") && method.contains(" main(java") && is_any_main(method)
}

/// From Java 25 on, `main` need not be static, and need not take arguments.
fn is_any_main(method: &str) -> bool {
    let arguments = ["", "java.lang.String[]", "java.lang.String..."];
    arguments.iter().any(|arguments| method.contains(&format!(" main({arguments})")))
}

/// javac prints a line such as `javac 25.0.1`.
fn major_version() -> Result<u32> {
    let said = ask(&["javac"], &["-version"])?;
    let version = said.rsplit("javac ").next().unwrap_or_default();
    Ok(version.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default().parse().unwrap_or(0))
}

/// What javap prints: each class, followed by its methods that are not private.
fn list_classes(folder: &Path) -> Result<String> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let mut classes: Vec<PathBuf> = files.map(DirEntry::into_path).collect();
    classes.retain(|file| file.extension().is_some_and(|extension| extension == "class"));
    if classes.is_empty() {
        return Ok(String::new());
    }
    ask(&[vec!["javap".into()], IN_ENGLISH.map(PathBuf::from).into(), classes].concat(), &[])
}

fn classes_with(listing: &str, is_main: fn(&str) -> bool) -> Vec<&str> {
    let mut mains = Vec::new();
    let mut class = "";
    for line in listing.lines() {
        let words: Vec<&str> = line.split([' ', '<', '(', ')']).collect();
        if let Some(at) = words.iter().position(|&word| word == "class" || word == "interface") {
            class = words.get(at + 1).unwrap_or(&"");
        } else if is_main(line) {
            mains.push(class);
        }
    }
    mains
}
