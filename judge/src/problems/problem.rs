//! Finding the problem that the user means.

use super::listing::ensure_unpacked;
use super::settings::Settings;
use super::text_file::TextFile;
use crate::files;
use crate::languages::Crates;
use crate::show::lines;
use anyhow::{Context, Result, bail};
use common_io::Scanner;
use include_dir::Dir;
use itertools::Itertools;
use kit::explain::counted;
use kit::generators::Kit;
use std::path::{Path, PathBuf};

/// A problem's folder, and its kit if it has one.
#[derive(Clone)]
pub struct Problem {
    /// What the user calls it.
    pub name: String,
    /// Where its tests and settings are.
    pub folder: PathBuf,
    /// Whether the user can call it by its name. Then we have a solution of our own for it.
    pub is_listed: bool,
    /// Only our three problems have one.
    pub kit: Option<&'static Kit>,
    /// Its files, if they are inside this program. It has a `folder` only once it is chosen.
    pub carried: Option<&'static Dir<'static>>,
    /// What its programs in Rust may use. The host supplies this.
    pub crates: Crates,
    /// The files of the solution under test. They may lie in its folder, but tell nothing of its rules.
    pub(crate) solution: Vec<PathBuf>,
}

impl Problem {
    /// Our three problems, with their folders in `fixtures`. This is the one list of kits.
    #[cfg(feature = "our-problems")]
    pub fn built_in(fixtures: &Path) -> Vec<Problem> {
        let kits = [&boardgame::generators::KIT, &travel::generators::KIT, &keys::generators::KIT];
        Vec::from(kits.map(|kit: &Kit| Problem::listed(kit.program.name, fixtures, Some(kit))))
    }

    /// The problem with the `chosen` name or number, or all of them.
    pub fn one_or_all(problems: Vec<Problem>, chosen: Option<&str>) -> Result<Vec<Problem>> {
        let Some(word) = chosen else { return Ok(problems) };
        Ok(vec![listed(&problems, word).with_context(|| unknown(&problems, word))?])
    }

    /// The problem with that name or number, or else the one in that folder. `command`
    /// is how the user calls us, for the error.
    pub(crate) fn find(problems: &[Problem], word: &Path, command: &str) -> Result<Problem> {
        ensure_unpacked(word)?;
        let text = &word.to_string_lossy();
        match listed(problems, text) {
            Some(problem) => problem.unpacked(),
            None if word.is_dir() => Ok(Problem::in_folder(word)),
            None => bail!(
                "{}\nFor any other problem, name the folder with its cases: {command} FOLDER SOLUTION",
                unknown(problems, text)
            ),
        }
    }

    pub(crate) fn in_folder(folder: &Path) -> Problem {
        let name = folder.display().to_string();
        Problem {
            folder: folder.to_owned(),
            is_listed: false,
            ..Problem::listed(&name, folder, None)
        }
    }

    /// The problem whose folder in `fixtures` has this `name`.
    pub fn listed(name: &str, fixtures: &Path, kit: Option<&'static Kit>) -> Problem {
        let (name, folder) = (name.to_owned(), fixtures.join(name));
        Problem {
            name,
            folder,
            is_listed: true,
            kit,
            carried: None,
            crates: None,
            solution: Vec::new(),
        }
    }

    pub(crate) fn sizes_of(&self, input: &[u8]) -> String {
        let described = self.kit.and_then(|kit| (kit.sizes)(&mut Scanner::new(input)).ok());
        let lines = counted(lines(input).count(), "line", "lines");
        described.unwrap_or(format!("{lines}, {} bytes", input.len()))
    }

    /// The kit, or an error which says that `what` needs one.
    pub fn kit_for(&self, what: &str) -> Result<&'static Kit> {
        self.kit.with_context(|| {
            format!(
                "{what} needs a generator and a plain solution in Rust, \
                which only our own problems have; {} has only saved cases",
                self.name
            )
        })
    }

    /// A broken `problem.toml` must not hide the other problems, so it gives no number.
    fn number(&self) -> Option<u32> {
        let text = match self.carried {
            Some(files) => files.get_file(Settings::FILE)?.contents_utf8()?.to_owned(),
            None => TextFile::read(self.folder.join(Settings::FILE)).ok()?.text,
        };
        Some(toml::from_str::<Settings>(&text).ok()?.number?.get())
    }

    fn unpacked(self) -> Result<Problem> {
        let Some(carried) = self.carried else { return Ok(self) };
        let folder = files::scratch_folder()?;
        for file in carried.files() {
            files::create(&folder.join(file.path()), file.contents())?;
        }
        Ok(Problem { folder, ..self })
    }
}

fn listed(problems: &[Problem], word: &str) -> Option<Problem> {
    let by_name = problems.iter().find(|problem| problem.name == word);
    let by_number = |number: u32| problems.iter().find(|problem| problem.number() == Some(number));
    by_name.or_else(|| by_number(word.parse().ok()?)).cloned()
}

fn unknown(problems: &[Problem], word: &str) -> String {
    let title = |problem: &Problem| match problem.number() {
        Some(number) => format!("{} ({number})", problem.name),
        None => problem.name.clone(),
    };
    format!("no problem {word:?}; choose from {}", problems.iter().map(title).join(", "))
}
