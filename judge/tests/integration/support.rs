//! Running the crate's own command. xtask's tests use this too.
// Each crate uses a part.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
pub const SEVEN: &str = "2 2 1\n1 2 7\n";

pub fn root() -> PathBuf {
    std::env::current_dir().unwrap().parent().unwrap().to_owned()
}

pub fn problems() -> Vec<judge::host::Problem> {
    judge::host::Problem::built_in(&root().join("fixtures"))
}

/// A problem's settings, and all of its saved cases.
pub fn loaded(problem: &judge::host::Problem) -> judge::host::Loaded {
    let all = judge::host::Selection { scope: judge::host::Scope::Beyond, ..Default::default() };
    judge::host::load(problem, &Default::default(), Some(&all)).unwrap().0
}

pub fn tool_in(root: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
    command
        .args(arguments)
        .current_dir(root)
        .env("CARGO_MANIFEST_DIR", root.join("xtask"))
        .env("JUDGE_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::null());
    command
}

/// The exit code, and standard output followed by standard error.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

pub fn tool(arguments: &[&str]) -> (i32, String) {
    outcome(&mut tool_in(&root(), arguments))
}

/// `line` is split at spaces. `MISBEHAVE` stands for that program as the solution, and
/// `SEVEN` for it in a mode that just prints 7.
pub fn run_in(folder: &Path, line: &str) -> (i32, String) {
    let words = line.split_whitespace().flat_map(|word| match word {
        "MISBEHAVE" => vec!["--", text(&MISBEHAVE)],
        "SEVEN" => vec!["--", text(&MISBEHAVE), "never-read"],
        _ => vec![word],
    });
    outcome(&mut tool_in(folder, &words.collect::<Vec<_>>()))
}

#[track_caller]
pub fn assert_never_says((code, text): (i32, String), expected_code: i32, part: &str) {
    assert!(code == expected_code && !text.contains(part), "exit {code}, not {part:?}:\n{text}");
}

#[track_caller]
pub fn assert_says((code, text): (i32, String), expected_code: i32, parts: &[&str]) {
    assert!(
        code == expected_code && parts.iter().all(|part| text.contains(part)),
        "exit {code}, wanted {parts:?}:\n{text}"
    );
}

/// Each source file under `root`, by its relative path.
pub fn files(root: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let is_source = |entry: &walkdir::DirEntry| {
        !["target", ".git", "snapshots"]
            .iter()
            .any(|name| entry.depth() < 4 && entry.file_name() == *name)
    };
    let entries = WalkDir::new(root)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_source)
        .map(Result::unwrap);
    let paths =
        entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
    paths
        .map(|path| (path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap()))
        .collect()
}

pub fn folder_of(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// A folder of shell scripts, and a `PATH` on which they come first.
#[cfg(unix)]
pub fn mock_tools(scripts: &[(&str, &str)]) -> (TempDir, String) {
    use std::os::unix::fs::PermissionsExt;
    let tools = folder_of(scripts.iter().copied());
    for (name, _) in scripts {
        fs::set_permissions(tools.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", text(tools.path()), std::env::var("PATH").unwrap());
    (tools, path)
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Builds `source` with no warnings, as a program in `folder`.
pub fn rustc(source: &Path, edition: &str, folder: &Path) -> PathBuf {
    let program =
        folder.join(source.file_stem().unwrap()).with_extension(std::env::consts::EXE_EXTENSION);
    let flags =
        ["--edition", edition, "-C", "overflow-checks=off", "-D", "warnings", "-o", text(&program)];
    assert_says(outcome(Command::new("rustc").args(flags).arg(source)), 0, &[]);
    program
}

/// Moved into place whole, since several test processes may build it at once.
pub static MISBEHAVE: LazyLock<PathBuf> = LazyLock::new(|| {
    let shared = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let own = tempfile::tempdir_in(shared).unwrap();
    let built = rustc(&root().join("judge/tests/programs/misbehave.rs"), "2021", own.path());
    let program = shared.join(built.file_name().unwrap());
    // Windows refuses to replace a program that is running.
    assert!(fs::rename(built, &program).is_ok() || program.exists());
    program
});

/// Judges `misbehave.rs` as a solution to travel.
pub fn misbehaving(cases: &Path, options: &[&str], mode: &str) -> Command {
    let sleeper = cases.join("sleeper");
    let solution = ["--", text(&MISBEHAVE), mode, text(&sleeper)];
    tool_in(&root(), &[&["travel", "--cases", text(cases)], options, &solution].concat())
}

/// Runs the command that `report` offers, word for word.
pub fn replay(report: &str) -> (i32, String) {
    replay_in(&root(), report)
}

/// On Windows a backslash escapes nothing, so we double it for a splitter that follows Unix.
fn windows_words(line: &str) -> Vec<String> {
    shlex::split(&line.replace('\\', r"\\")).unwrap()
}

pub fn replay_in(folder: &Path, report: &str) -> (i32, String) {
    let line = report.split_once("Replay:\n").expect(report).1.lines().next().unwrap();
    let words = if cfg!(windows) { windows_words(line) } else { shlex::split(line).unwrap() };
    outcome(Command::new(&words[0]).args(&words[1..]).current_dir(folder))
}

pub fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match found() {
            Some(value) => return value,
            None => assert!(Instant::now() < deadline, "it never happened"),
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// The process whose number `misbehave.rs` writes into `cases`.
pub fn sleeper(cases: &Path) -> i32 {
    let read = || fs::read_to_string(cases.join("sleeper")).ok()?.strip_suffix('\n')?.parse().ok();
    eventually(read)
}
