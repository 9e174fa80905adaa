//! Building a source file as a judge builds it.

use super::compiler::{Built, ensure_works, output_of};
use super::table::{JAVA, Language, NODE_STACK, Toolchain};
use super::{java, native};
use crate::files;
use crate::run::Executable;
use anyhow::{Result, anyhow, bail};
use common_io::cli::as_utf8;
use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path, PathBuf};

const KOTLINC: &str = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };

pub struct Source {
    pub language: &'static Language,
    /// What native compilers read: the file where it lies, so that their messages
    /// and includes work, or else its copy in UTF-8.
    pub path: PathBuf,
    original_folder: PathBuf,
    text: String,
}

impl Source {
    /// The extension tells the language, unless one is `chosen`.
    pub fn read(file: &Path, chosen: Option<&'static Language>) -> Result<Source> {
        let (saved, mut bytes) = (files::read(file)?, Vec::new());
        let language = chosen.map_or_else(|| Language::of_file(file), Ok)?;
        as_utf8(&saved[..]).read_to_end(&mut bytes)?;
        // Comments in CP949 are lost. What replaces them is valid in any encoding.
        let text = String::from_utf8_lossy(&bytes).replace(char::REPLACEMENT_CHARACTER, "_");
        let mut path = path::absolute(file)?;
        let original_folder = path.with_file_name("");
        if !saved.ends_with(text.as_bytes()) {
            path = files::scratch_folder()?.join(path.file_name().unwrap_or_default());
            files::create(&path, &text)?;
        }
        Ok(Source { language, path, original_folder, text })
    }

    /// The program's stack may take all of the `memory_limit`, which is in bytes.
    pub fn build(&self, memory_limit: u64) -> Result<Built> {
        match self.language.toolchain {
            Toolchain::Gcc(_) => self.build_with_gcc(memory_limit, &[]),
            Toolchain::Rust => native::build_rust(&self.path, memory_limit),
            Toolchain::Java => java::build(&self.text, files::scratch_folder()?),
            Toolchain::Kotlin => self.build_a_copy(
                "Main.kt",
                &[KOTLINC, "-include-runtime", "-d", "Main.jar"],
                &[&JAVA[..], &["-jar", "Main.jar"]].concat(),
            ),
            Toolchain::Python { interpreter } => {
                let python = &real_python(interpreter)?;
                self.build_a_copy(
                    "main.py",
                    &[python, "-W", "ignore", "-m", "py_compile"],
                    &[python, "-W", "ignore", "main.py"],
                )
            }
            Toolchain::Node => {
                let built = self.build_a_copy(
                    "main.js",
                    &["node", "--check"],
                    &["node", NODE_STACK, "--require", "./standard_input.js", "main.js"],
                )?;
                if let Ok(program) = &built {
                    files::create(
                        &program.folder.join("standard_input.js"),
                        include_str!("standard_input.js"),
                    )?;
                }
                Ok(built)
            }
        }
    }

    /// Needs C or C++. `more_flags` come last, and so override the usual ones.
    pub fn build_with_gcc(&self, memory_limit: u64, more_flags: &[&str]) -> Result<Built> {
        let Toolchain::Gcc(gcc) = self.language.toolchain else {
            bail!("gcc does not build {}", self.language.title);
        };
        native::build_c(gcc, &self.path, &self.original_folder, memory_limit, more_flags)
    }

    /// For languages that care what a file is called, or write beside it.
    fn build_a_copy(&self, name: &str, build: &[&str], run: &[&str]) -> Result<Built> {
        let folder = files::scratch_folder()?;
        files::create(&folder.join(name), &self.text)?;
        let output = output_of(build.iter().chain([&name]), &folder)?;
        if output.is_err() {
            ensure_works(
                &[build[0].into()],
                if build[0] == KOTLINC { "-version" } else { "--version" },
                &folder,
            )?;
        }
        Ok(output.map(|_| Executable::new(run.iter().map(OsString::from).collect(), folder)))
    }
}

/// Version managers put a script in the interpreter's place, and its tenths of a
/// second would count against every run.
fn real_python(interpreter: &str) -> Result<String> {
    let path = output_of(
        [interpreter, "-X", "utf8", "-c", "import sys; print(sys.executable)"],
        ".".as_ref(),
    )?;
    let path = path.map_err(|message| anyhow!("cannot run {interpreter:?}: {}", message.trim()))?;
    Ok(path.lines().next().unwrap_or(interpreter).to_owned())
}
