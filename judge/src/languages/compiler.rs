//! Running a compiler.

use crate::files;
use crate::run::{self, Executable};
use anyhow::{Context, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

/// A program, or the output of the compiler that refused it.
pub type Built = Result<Executable, String>;

/// All that `tool` prints when run in `folder`: `Ok` if it succeeds.
pub fn output_of(tool: &mut Command, folder: &Path) -> Result<Result<String, String>> {
    // Under `cargo run` we have Cargo's variables, which `env!` could read. No judge has them.
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"CARGO") && name != "CARGO_HOME" {
            tool.env_remove(name);
        }
    }
    let output = tool.current_dir(folder).stdin(Stdio::null()).output();
    run::wait_if_stopping();
    let output =
        output.with_context(|| format!("cannot run {:?}; is it installed?", tool.get_program()))?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok(if output.status.success() { Ok(text) } else { Err(text) })
}

/// Has `compiler` make a program of its own. Paths in `arguments` are absolute.
/// With the program come the compiler's warnings.
pub fn compile_native(
    compiler: &OsStr,
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Result<Result<(Executable, String), String>> {
    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    let output =
        output_of(Command::new(compiler).args(arguments).arg("-o").arg(&program), &folder)?;
    Ok(output.map(|warnings| (Executable::new(vec![program.into()], folder), warnings)))
}
