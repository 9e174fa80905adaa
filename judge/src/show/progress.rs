//! A line that shows what we are waiting for. It appears only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// The line disappears when the result is dropped. Print nothing else until then.
pub fn waiting(message: &str) -> ProgressBar {
    start(ProgressBar::no_length(), "{spinner} {msg} ({elapsed})", message)
}

/// Like `waiting`, with a count that `inc` raises.
pub fn counting(message: &str, total: usize) -> ProgressBar {
    start(ProgressBar::new(total as u64), "{spinner} {msg}: {pos} of {len} ({elapsed})", message)
}

fn start(bar: ProgressBar, template: &str, message: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = bar.with_style(style.tick_chars(r"|/-\ ")).with_message(message.to_owned());
    bar.enable_steady_tick(Duration::from_millis(120));
    bar.with_finish(ProgressFinish::AndClear)
}
