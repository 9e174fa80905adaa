//! What there is to know about a language, and a source file that is written in one.

use super::compiler::{output_of, refusal_in};
use super::encoding;
use super::sanitizer::Checks;
use crate::files;
use crate::run::Executable;
use crate::show::{SourceMap, printable};
use anyhow::Result;
use kit::clean;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

/// The memory limit of a build that is never run.
const ANY_MEMORY: u64 = 1 << 28;

/// The flags and the allowances are those that Baekjoon gave it.
pub struct Language {
    /// For `--language`.
    pub name: &'static str,
    pub title: &'static str,
    /// The versions of one language have the same extensions.
    pub extensions: &'static [&'static str],
    /// What `build` uses: a standard, an edition or an interpreter.
    pub version: &'static str,
    /// In seconds.
    pub time: Allowance,
    /// In megabytes.
    pub memory: Allowance,
    /// Takes the memory limit in bytes, all of which the program's stack may use.
    pub build: fn(&Source, u64) -> Result<Executable>,
    /// Lets a built program import the files beside its source.
    pub allow_imports: fn(&Source, &mut Executable) -> Result<()>,
    /// The first line of our copy of a file, so that messages still name the file itself.
    pub copy_heading: fn(&Path) -> String,
    /// For a second build, which finds hidden faults.
    pub checks: Option<&'static Checks>,
    /// Whether a compile error would be the same in every version of the language.
    pub fails_in_every_version: fn(&str) -> bool,
    pub advice_if_slow: Option<&'static str>,
    /// Standard error without what the user need not see, such as the frames of the library.
    pub shortened: fn(&str) -> String,
    /// Whether a line of standard error tells of an error that nothing has caught.
    pub shows_uncaught_error: fn(&str) -> bool,
    /// Whether it tells that one thread has crashed. The program may still end with code 0.
    pub shows_crashed_thread: fn(&str) -> bool,
}

/// What a slow language gets: the statement's limit times `factor`, plus `extra`.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub factor: f64,
    pub extra: f64,
}

impl Language {
    /// Whether `file` has one of its extensions, in any letter case.
    pub fn is_language_of(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        self.extensions.iter().any(|other| extension.eq_ignore_ascii_case(other))
    }

    /// What holds for a language unless its own file says otherwise.
    pub const fn usual(build: fn(&Source, u64) -> Result<Executable>) -> Language {
        Language {
            name: "",
            title: "",
            extensions: &[],
            version: "",
            time: Allowance { factor: 1.0, extra: 0.0 },
            memory: Allowance { factor: 1.0, extra: 0.0 },
            build,
            allow_imports: |_, _| Ok(()),
            copy_heading: |_| String::new(),
            checks: None,
            fails_in_every_version: |_| false,
            advice_if_slow: None,
            shortened: str::to_owned,
            shows_uncaught_error: |_| false,
            shows_crashed_thread: |_| false,
        }
    }
}

/// The Cargo package whose edition and crates a problem's Rust sources have.
pub trait Package: Send + Sync {
    /// Such as `2021`.
    fn edition(&self) -> &str;
    /// Builds the crates, and gives the flags with which rustc finds them for this `source`.
    fn flags_for(&self, source: &Path) -> Result<Vec<OsString>>;
}

/// The installed judge has no package.
pub type Crates = Option<Arc<dyn Package>>;

/// A source file whose language is known.
#[derive(Clone)]
pub struct Source {
    /// Its language, and the version of that.
    pub language: &'static Language,
    /// What native compilers read: the file where it lies, so that their messages
    /// and includes work, or else its copy in UTF-8.
    pub path: PathBuf,
    /// Its path as the user wrote it.
    pub name: String,
    /// More flags for the compiler, with spaces between them. Only a checked build has any.
    pub flags: &'static str,
    pub(crate) crates: Crates,
    pub(crate) original_folder: PathBuf,
    pub(crate) text: String,
}

impl Source {
    /// Reads `file`, however it was saved.
    pub fn read(file: &Path, language: &'static Language, crates: &Crates) -> Result<Source> {
        let bytes = clean::read(file)?;
        let path = path::absolute(file)?;
        let name = printable(file.display().to_string());
        let original_folder = path.with_file_name("");
        let (text, crates) = (String::new(), crates.clone());
        let original = Source { language, name, flags: "", crates, original_folder, path, text };
        let build = |text: String| original.copy_with(text)?.build(ANY_MEMORY).map(drop);
        let text = encoding::readable(&bytes, &original.name, build)?;
        let is_utf8 = str::from_utf8(&files::read(file)?).is_ok();
        if is_utf8 { Ok(Source { text, ..original }) } else { original.copy_with(text) }
    }

    /// If the compiler refuses the source, the error is a `CompileError`.
    pub fn build(&self, memory_limit: u64) -> Result<Executable> {
        (self.language.build)(self, memory_limit)
    }

    /// Like `build`, with more `flags` for the compiler.
    pub fn build_with(&self, flags: &'static str, memory_limit: u64) -> Result<Executable> {
        Source { flags, ..self.clone() }.build(memory_limit)
    }

    /// The same source as a temporary file that holds `text`.
    fn copy_with(&self, text: String) -> Result<Source> {
        let path = files::scratch_folder()?.join(self.path.file_name().unwrap_or_default());
        files::create(&path, (self.language.copy_heading)(&self.path) + &text)?;
        Ok(Source { path, text, ..self.clone() })
    }

    /// Puts the user's name for this source in place of `copy`.
    pub(super) fn named(&self, copy: &Path, built: Result<Executable>) -> Result<Executable> {
        with_names(SourceMap::new(copy, &self.name, Vec::new()), built)
    }

    /// Writes the source to `copy`, checks its syntax, and gives it to `interpreter`.
    pub(super) fn script(
        &self,
        copy: &Path,
        check: &[&str],
        mut interpreter: Executable,
    ) -> Result<Executable> {
        files::create(copy, &self.text)?;
        let command: Vec<&OsStr> = check.iter().map(OsStr::new).chain([copy.as_ref()]).collect();
        interpreter.command.push(copy.into());
        self.named(copy, output_of(&command, files::folder_of(copy)).map(|_| interpreter))
    }
}

/// Applies `source_map` to the compiler's errors, or else to those that the program will print.
pub fn with_names(source_map: SourceMap, mut built: Result<Executable>) -> Result<Executable> {
    if let Some(message) = refusal_in(&mut built) {
        *message = source_map.translate(message);
    }
    Ok(built?.with_source_map(source_map))
}
