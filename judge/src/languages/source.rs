//! Reading a source file, however it was saved.

use super::compiler::CompileError;
use super::encoding;
use super::table::{Language, Toolchain};
use crate::files;
use crate::run::Executable;
use crate::show::source_map::SourceMap;
use crate::show::text::printable;
use anyhow::Result;
use kit::clean;
use std::path::{self, Path, PathBuf};

/// The memory limit of a build that is never run.
const ANY_MEMORY: u64 = 1 << 28;

/// A source file whose language is known.
#[derive(Clone)]
pub struct Source {
    pub(crate) language: &'static Language,
    /// What native compilers read: the file where it lies, so that their messages
    /// and includes work, or else its copy in UTF-8.
    pub(crate) path: PathBuf,
    /// Its path as the user wrote it.
    pub(crate) name: String,
    pub(crate) original_folder: PathBuf,
    pub(crate) text: String,
}

impl Source {
    /// The extension tells the language, unless one is `chosen`.
    pub fn read(file: &Path, chosen: Option<&'static Language>) -> Result<Source> {
        let bytes = clean::read(file)?;
        let path = path::absolute(file)?;
        let original = Source {
            language: chosen.map_or_else(|| Language::of_file(file), Ok)?,
            name: printable(file.display().to_string()),
            original_folder: path.with_file_name(""),
            path,
            text: String::new(),
        };
        let build = |text: String| original.copy_with(text)?.build(ANY_MEMORY).map(drop);
        let text = encoding::readable(&bytes, &original.name, build)?;
        if str::from_utf8(&files::read(file)?).is_ok() {
            Ok(Source { text, ..original })
        } else {
            original.copy_with(text)
        }
    }

    /// The same source as a temporary file that holds `text`.
    fn copy_with(&self, text: String) -> Result<Source> {
        // With this line, the messages of C and C++ name the original and not our copy.
        let original = self.path.display().to_string().replace('\\', r"\\").replace('"', "\\\"");
        let start =
            if self.is_c_or_cpp() { format!("#line 1 \"{original}\"\n") } else { String::new() };
        let path = files::scratch_folder()?.join(self.path.file_name().unwrap_or_default());
        files::create(&path, start + &text)?;
        Ok(Source { path, text, ..self.clone() })
    }

    /// Puts the user's name for this source in place of `copy`: in the compiler's errors,
    /// or else in those that the program prints.
    pub(super) fn named(
        &self,
        copy: impl ToString,
        built: Result<Executable>,
    ) -> Result<Executable> {
        let source_map = SourceMap::of_copy(copy, &self.name);
        built.map(|program| program.with_source_map(source_map.clone())).map_err(|mut error| {
            if let Some(CompileError(message)) = error.downcast_mut() {
                *message = source_map.translate(message);
            }
            error
        })
    }

    pub(crate) fn is_c_or_cpp(&self) -> bool {
        matches!(self.language.toolchain, Toolchain::Gcc(_))
    }
}
