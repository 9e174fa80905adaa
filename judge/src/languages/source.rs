//! Reading a source file, however it was saved.

use super::table::{Language, Toolchain};
use crate::files::{self, clean};
use crate::show::text::printable;
use anyhow::Result;
use std::path::{self, Path, PathBuf};

pub struct Source {
    pub language: &'static Language,
    /// What native compilers read: the file where it lies, so that their messages
    /// and includes work, or else its copy in UTF-8.
    pub path: PathBuf,
    /// Its path as the user wrote it.
    pub name: String,
    /// What the user should know about how it was read.
    pub note: Option<String>,
    pub original_folder: PathBuf,
    pub text: String,
}

impl Source {
    /// The extension tells the language, unless one is `chosen`.
    pub fn read(file: &Path, chosen: Option<&'static Language>) -> Result<Source> {
        let (bytes, name) = (clean::read(file)?, printable(file.display().to_string()));
        let language = chosen.map_or_else(|| Language::of_file(file), Ok)?;
        // We guess no encoding. An underscore is valid in a comment, a name or a string.
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.extend([chunk.valid(), if chunk.invalid().is_empty() { "" } else { "_" }]);
        }
        let advice = "If they are in a string, save the file as UTF-8.";
        let note = (text.as_bytes() != bytes).then(|| {
            format!("note: {name} has bytes that are not UTF-8, which became _. {advice}")
        });
        let mut path = path::absolute(file)?;
        let original_folder = path.with_file_name("");
        if str::from_utf8(&files::read(file)?).is_err() {
            // With this line, the messages of C and C++ name the original and not our copy.
            let original = path.display().to_string().replace('\\', r"\\").replace('"', "\\\"");
            let start = match language.toolchain {
                Toolchain::Gcc(_) => format!("#line 1 \"{original}\"\n"),
                _ => String::new(),
            };
            path = files::scratch_folder()?.join(path.file_name().unwrap_or_default());
            files::create(&path, start + &text)?;
        }
        Ok(Source { language, path, name, note, original_folder, text })
    }

    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.language.toolchain, Toolchain::Gcc(_))
    }
}
