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
        // pbcopy takes its encoding from the locale.
        command.env("LC_ALL", "en_US.UTF-8").args(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let bytes = encoded(tool, text);
        let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
        Ok(child.wait()?.success() && written)
    };
    let copied = TOOLS.into_iter().any(|tool| copy_with(tool).unwrap_or(false));
    let tried = TOOLS.map(|tool| tool.0).join(", ");
    ensure!(copied, "there is no clipboard here (tried {tried}); use --stdout");
    Ok(())
}

/// `clip.exe` reads bytes in the console's code page, unless a mark says UTF-16.
fn encoded(tool: &str, text: &str) -> Vec<u8> {
    match tool {
        "clip.exe" => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::encoded;

    #[test]
    fn korean_reaches_each_tool_in_its_encoding() {
        assert_eq!(encoded("clip.exe", "a열"), [0xff, 0xfe, b'a', 0, 0xf4, 0xc5]);
        assert_eq!(encoded("xclip", "a열"), "a열".as_bytes());
    }
}
