//! What the user sees: text that is safe for a terminal, progress, and commands to paste.

pub mod progress;
mod shell;
mod source_map;
mod stack_trace;
mod text;

pub use shell::{command_line, own_name, path_word};
pub use source_map::SourceMap;
pub use stack_trace::without_far_frames;
pub use text::{first_lines, fits, last_lines, line_ends, lines, printable, say, tell, warn};
