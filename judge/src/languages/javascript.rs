//! JavaScript, with Node.

use super::compiler::ask;
use super::language::{Allowance, Language, Source};
use crate::files;
use crate::run::{self, Executable, MEBIBYTE};
use crate::show::without_far_frames;
use anyhow::Result;
use itertools::Itertools;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js"],
    time: Allowance { factor: 3.0, extra: 2.0 },
    memory: Allowance { factor: 2.0, extra: 0.0 },
    // Node looks beside the file that it runs, so it gets the original and not our copy.
    allow_imports: |source, program| {
        program.command.pop();
        program.command.push(source.path.clone().into());
        Ok(())
    },
    shortened,
    shows_uncaught_error: |line| line.starts_with(LAST_LINE),
    ..Language::usual(build)
};

/// In KB. Without `--stack-size`, Node refuses recursion beyond some ten thousand calls.
const NODE_STACK: u64 = 65_536;
/// After an uncaught error, Node prints its version.
const LAST_LINE: &str = "Node.js v";

fn build(source: &Source, memory_limit: u64) -> Result<Executable> {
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
    source.script(&folder.join("main.js"), &["node", "--check"], node)
}

fn shortened(errors: &str) -> String {
    // Node lists an error's fields in braces after its last frame.
    let mut is_in_fields = false;
    let kept = errors.lines().filter_map(|line| {
        if let Some(frame) = line.strip_suffix(" {").filter(|_| line.starts_with("    at ")) {
            is_in_fields = true;
            return Some(frame);
        }
        is_in_fields &= line.starts_with([' ', '}']);
        Some(line).filter(|_| !is_in_fields && !line.starts_with(LAST_LINE))
    });
    let marks = ["at node:", "(node:", "(<anonymous>)", "standard_input.js"];
    without_far_frames(&kept.format("\n").to_string(), "    at ", &marks)
}
