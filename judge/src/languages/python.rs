//! Python, with its usual interpreter or with PyPy.

use super::compiler::{ask, output_of};
use super::language::{Allowance, Language, Source};
use crate::files;
use crate::run::Executable;
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use std::env;
use std::path::Path;

pub const PYTHON: Language = Language {
    name: "python",
    title: "Python 3",
    extensions: &["py", "py3"],
    version: if cfg!(windows) { "python" } else { "python3" },
    time: Allowance { factor: 3.0, extra: 2.0 },
    memory: Allowance { factor: 2.0, extra: 32.0 },
    allow_imports,
    advice_if_slow: Some("PyPy is often many times faster: try --language pypy."),
    shortened,
    shows_uncaught_error: |line| line.contains("Traceback (most recent call last)"),
    shows_crashed_thread: |line| THREAD_ERRORS.iter().any(|words| line.contains(words)),
    ..Language::usual(build)
};
pub const PYPY: Language = Language {
    name: "pypy",
    title: "PyPy 3",
    extensions: &[],
    version: "pypy3",
    memory: Allowance { factor: 2.0, extra: 128.0 },
    advice_if_slow: None,
    ..PYTHON
};

const THREAD_ERRORS: [&str; 2] = ["Exception in thread ", "Exception ignored in thread"];
/// The user's settings that would change what a program reads, prints or checks, or how fast.
const IGNORED_VARIABLES: [&str; 4] =
    ["PYTHONIOENCODING", "PYTHONOPTIMIZE", "PYTHONUNBUFFERED", "PYTHONINSPECT"];

fn build(source: &Source, _memory_limit: u64) -> Result<Executable> {
    let first_line = source.text.lines().next().filter(|line| line.starts_with("#!")).unwrap_or("");
    let is_old = first_line.contains("python2") || first_line.contains("pypy2");
    ensure!(!is_old, "{}:1: this line asks for Python 2, and we run only Python 3", source.name);
    let python = &real_python(source.language.version)?;
    let mut program = Executable::new([python, "-X", "utf8", "-W", "ignore"]);
    program.environment.extend(IGNORED_VARIABLES.map(|name| (name.into(), None)));
    let check = [python, "-W", "ignore", "-m", "py_compile"];
    source.script(&files::scratch_folder()?.join("main.py"), &check, program)
}

/// Version managers put a script in the interpreter's place, and its tenths of a
/// second would count against every run.
fn real_python(interpreter: &str) -> Result<String> {
    // They choose the version by the user's folder, so we ask there.
    let command = [interpreter, "-X", "utf8", "-c", "import sys; print(sys.executable)"];
    let path = output_of(&command, ".".as_ref());
    let path = path.map_err(|error| anyhow!("{interpreter:?} does not work: {error:#}"))?;
    Ok(path.lines().next().unwrap_or(interpreter).to_owned())
}

fn allow_imports(source: &Source, program: &mut Executable) -> Result<()> {
    // The folder comes last, or a file called random.py would hide Python's own.
    let question = ["-X", "utf8", "-c", "import sys; print(*sys.path[1:], sep='\\n')"];
    let usual = ask(&program.command[..1], &question)?;
    let folders = usual.lines().map(Path::new).chain([&*source.original_folder]);
    program.environment.push(("PYTHONPATH".into(), env::join_paths(folders).ok()));
    program.environment.push(("PYTHONDONTWRITEBYTECODE".into(), Some("1".into())));
    Ok(())
}

/// A frame of a traceback is a `File` line and the indented lines after it. We keep the solution's own.
fn shortened(errors: &str) -> String {
    let mut is_kept = true;
    let mut kept = errors.lines().filter(|line| {
        if line.starts_with("  File \"") {
            is_kept = line.contains("main.py\"");
        } else if !line.starts_with(' ') {
            is_kept = true;
        }
        is_kept
    });
    kept.join("\n")
}
