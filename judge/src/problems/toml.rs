//! Reading a TOML file, with errors that name their line.

use crate::files::clean;
use crate::show::text::line_ends;
use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use std::path::Path;

/// Gives the file's data, and its text. A file that does not exist counts as an empty one.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<(T, String)> {
    let bytes = if path.symlink_metadata().is_ok() { clean::read(path)? } else { Vec::new() };
    let text =
        String::from_utf8(bytes).with_context(|| format!("cannot read {}", path.display()))?;
    let data = toml::from_str(&text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        anyhow!("{}:{}: {}", path.display(), 1 + line_ends(before), error.message())
    })?;
    Ok((data, text))
}
