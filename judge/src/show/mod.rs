//! What the user sees: text that is safe for a terminal, progress, and commands to paste.

pub mod progress;
pub mod shell;
pub mod source_map;
pub mod stack_trace;
pub mod text;
