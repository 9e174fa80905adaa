//! The first line of a submission. Its checksum shows whether the file is still as we wrote it.

/// The first line for a file whose other lines are `body`.
pub fn header(body: &str, edition: &str, has_crates: bool) -> String {
    let checksum = crc32fast::hash(body.as_bytes());
    let command = command(has_crates);
    format!("// Made by `{command}`, for `rustc --edition {edition} -O`. Checksum {checksum:08x}.")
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
    let Some((first_line, body)) = text.split_once('\n') else { return false };
    let edition = first_line.split(' ').skip_while(|&word| word != "--edition").nth(1);
    edition.is_some_and(|edition| first_line == header(body, edition, has_crates(text)))
}
