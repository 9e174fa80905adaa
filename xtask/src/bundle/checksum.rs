//! The first line of a submission. Its checksum shows whether the file is still as we wrote it.

/// The first line for a file whose other lines are `body`.
pub fn header(body: &str) -> String {
    let checksum = crc32fast::hash(body.as_bytes());
    format!(
        "// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum {checksum:08x}."
    )
}

/// `text` must have LF as its line ends.
pub fn is_intact(text: &str) -> bool {
    text.split_once('\n').is_some_and(|(first_line, body)| first_line == header(body))
}
