//! The programs that are timed.

use crate::problems::Problem;
use crate::solution::Solution;
use crate::{bundle, workspace};
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Contenders come in this order, and the rivals after them.
pub const FLOOR: usize = 0;
pub const SUBMISSION: usize = 1;
pub const FIRST_RIVAL: usize = 3;

pub struct Contender {
    pub name: String,
    pub solution: Solution,
}

pub fn build(
    problem: &Problem,
    rivals: &[PathBuf],
    command: &[OsString],
) -> Result<Vec<Contender>> {
    let from_file = |name: &str, file: &Path| -> Result<Contender> {
        let built = Solution::build(file)?
            .map_err(|message| anyhow!("{name} does not compile:\n{message}"));
        Ok(Contender { name: name.to_owned(), solution: built? })
    };
    let mut contenders = vec![
        from_file("floor", &workspace::path("xtask/src/bench/floor.rs"))?,
        from_file("submission", &bundle::committed(problem.name(), bundle::Kind::Tuned))?,
        Contender { name: "binary".to_owned(), solution: release_binary(problem.name())? },
    ];
    for file in rivals {
        contenders.push(from_file(&file.file_name().unwrap_or_default().to_string_lossy(), file)?);
    }
    if !command.is_empty() {
        contenders.push(Contender {
            name: "command".to_owned(),
            solution: Solution::of_command(command.to_vec())?,
        });
    }
    Ok(contenders)
}

fn release_binary(name: &str) -> Result<Solution> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--message-format=json-render-diagnostics",
        "--bin",
        name,
    ]);
    let output = cargo
        .current_dir(workspace::path(""))
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "{name} does not build");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let built =
        messages.flatten().find_map(|message| Some(PathBuf::from(message["executable"].as_str()?)));
    // A copy lies on the same file system as the others, and cannot change under us.
    let copy = workspace::scratch_folder()?.join(name);
    std::fs::copy(built.context("cargo built no program")?, &copy)?;
    Solution::of_command(vec![copy.into()])
}
