//! The first line of a submission. Its checksum shows whether the file is still as we wrote it.

/// The first line for a file whose other lines are `body`.
pub fn header(body: &str, has_crates: bool) -> String {
    let checksum = crc32fast::hash(body.as_bytes());
    let command = command(has_crates);
    format!("// Made by `{command}`, for `rustc --edition 2021 -O`. Checksum {checksum:08x}.")
}

pub fn command(has_crates: bool) -> &'static str {
    if has_crates { "cargo xtask bundle --with-crates" } else { "cargo xtask bundle" }
}

/// Whether `text` was made with `--with-crates`.
pub fn has_crates(text: &str) -> bool {
    text.lines().next().is_some_and(|first_line| first_line.contains(command(true)))
}

/// `text` must have LF as its line ends.
pub fn is_intact(text: &str) -> bool {
    text.split_once('\n')
        .is_some_and(|(first_line, body)| first_line == header(body, has_crates(text)))
}
