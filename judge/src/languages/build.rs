//! Building a source file as a judge builds it.

use super::compiler::{ask, output_of};
use super::source::Source;
use super::table::{IGNORED_VARIABLES, NODE_STACK, Toolchain};
use super::{cache, java, native};
use crate::files;
use crate::run::{self, Executable, MEBIBYTE};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::env;
use std::ffi::OsStr;
use std::path::Path;

const KOTLINC: &str = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };

impl Source {
    /// The program's stack may take all of the `memory_limit`, which is in bytes.
    /// If the compiler refuses the source, the error is a `CompileError`.
    pub fn build(&self, memory_limit: u64) -> Result<Executable> {
        let mut program = match self.language.toolchain {
            Toolchain::Gcc(gcc) => {
                native::build_c(gcc, &self.path, &self.original_folder, memory_limit, &[])
            }
            Toolchain::Rust => self.build_rust(&[], memory_limit),
            Toolchain::Java => java::build(self, files::scratch_folder()?, memory_limit),
            Toolchain::Kotlin => self.build_kotlin(memory_limit),
            Toolchain::Python { interpreter } => {
                let python = &real_python(interpreter)?;
                let check = [python, "-W", "ignore", "-m", "py_compile"];
                self.script(
                    &files::scratch_folder()?.join("main.py"),
                    &check,
                    Executable::new([python, "-X", "utf8", "-W", "ignore"]),
                )
            }
            Toolchain::Node => self.build_javascript(memory_limit),
        }?;
        program.environment.extend(IGNORED_VARIABLES.map(|name| (name.into(), None)));
        Ok(program)
    }

    /// Like `build`, but Python and JavaScript may import the files beside the source. That is
    /// for a problem's own programs. A solution stays alone, as it is on a judge.
    pub(crate) fn build_with_imports(&self, memory_limit: u64) -> Result<Executable> {
        let mut program = self.build(memory_limit)?;
        match self.language.toolchain {
            Toolchain::Python { .. } => {
                // The folder comes last, or a file called random.py would hide Python's own.
                let question = ["-X", "utf8", "-c", "import sys; print(*sys.path[1:], sep='\\n')"];
                let usual = ask(&program.command[..1], &question)?;
                let folders = usual.lines().map(Path::new).chain([&*self.original_folder]);
                program.environment.extend([
                    ("PYTHONPATH".into(), env::join_paths(folders).ok()),
                    ("PYTHONDONTWRITEBYTECODE".into(), Some("1".into())),
                ]);
            }
            // Node looks beside the file that it runs, so it gets the original and not our copy.
            Toolchain::Node => {
                program.command.pop();
                program.command.push(self.path.clone().into());
            }
            _ => {}
        }
        Ok(program)
    }

    /// Like `build` for a Rust source, with more `flags` for rustc.
    pub fn build_rust(&self, flags: &[&str], memory_limit: u64) -> Result<Executable> {
        let arguments = flags.iter().map(OsStr::new).chain([self.path.as_ref()]).collect_vec();
        let built = native::compile_rust("rustc".as_ref(), &arguments, memory_limit);
        self.named(self.path.display(), built.map(|(program, _)| program))
    }

    fn build_kotlin(&self, memory_limit: u64) -> Result<Executable> {
        let command = [KOTLINC, "-include-runtime", "-d", "Main.jar", "Main.kt"];
        let key = cache::hash((ask(&[KOTLINC], &["-version"])?, command, &self.text));
        let folder = files::scratch_folder()?;
        let jar = folder.join("Main.jar");
        files::create(&folder.join("Main.kt"), &self.text)?;
        let built = cache::fetch_or_build(&jar, key, || output_of(command, &folder), || true);
        let program = java::program(&["-jar".as_ref(), jar.as_ref()], memory_limit);
        self.named("Main.kt", built.map(|()| program))
    }

    fn build_javascript(&self, memory_limit: u64) -> Result<Executable> {
        ask(&["node"], &["--version"])?;
        // Past the real end of the stack, Node crashes with no message. So we stop
        // it a sixteenth before that end, which leaves room for its own calls.
        let kilobytes = run::stack_bytes(memory_limit) / 1024 * 15 / 16;
        let stack = &format!("--stack-size={}", kilobytes.min(NODE_STACK));
        // Otherwise the largest heap depends on the computer's memory.
        let heap = &format!("--max-old-space-size={}", 2 * memory_limit / MEBIBYTE);
        let mut folder = files::scratch_folder()?;
        if cfg!(unix) {
            // Node names our copy by its real path, and on macOS the usual path leads through a link.
            folder = folder.canonicalize()?;
        }
        // Node takes its settings from the nearest such file, which could be the user's.
        files::create(&folder.join("package.json"), "{}")?;
        let preload = folder.join("standard_input.js");
        files::create(&preload, include_str!("standard_input.js"))?;
        let mut node = Executable::new(["node", stack, heap, "--require"]);
        node.command.push(preload.into());
        self.script(&folder.join("main.js"), &["node", "--check"], node)
    }

    /// Writes the source to `copy`, checks its syntax, and gives it to `interpreter`.
    fn script(
        &self,
        copy: &Path,
        check: &[&str],
        mut interpreter: Executable,
    ) -> Result<Executable> {
        let folder = copy.with_file_name("");
        files::create(copy, &self.text)?;
        let checked = output_of(check.iter().map(OsStr::new).chain([copy.as_ref()]), &folder);
        interpreter.command.push(copy.into());
        self.named(copy.display(), checked.map(|_| interpreter))
    }
}

/// Version managers put a script in the interpreter's place, and its tenths of a
/// second would count against every run.
fn real_python(interpreter: &str) -> Result<String> {
    // They choose the version by the user's folder, so we ask there.
    let command = [interpreter, "-X", "utf8", "-c", "import sys; print(sys.executable)"];
    let path = output_of(command, ".".as_ref());
    let path = path.map_err(|error| anyhow!("{interpreter:?} does not work: {error:#}"))?;
    Ok(path.lines().next().unwrap_or(interpreter).to_owned())
}
