//! The clipboard, through the desktop's own tools. On Linux what a library
//! copies is gone when we exit; these tools stay behind to serve it.

use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::process::{Command, Stdio};

const TOOLS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];

pub fn copy(text: &str) -> Result<()> {
    let copy_with = |(tool, arguments): (&str, &[&str])| -> io::Result<bool> {
        let mut command = Command::new(tool);
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let written =
            child.stdin.take().is_some_and(|mut stdin| stdin.write_all(text.as_bytes()).is_ok());
        Ok(child.wait()?.success() && written)
    };
    let copied = TOOLS.into_iter().any(|tool| copy_with(tool).unwrap_or(false));
    ensure!(
        copied,
        "there is no clipboard here (tried {}); use --stdout",
        TOOLS.map(|tool| tool.0).join(", ")
    );
    Ok(())
}
