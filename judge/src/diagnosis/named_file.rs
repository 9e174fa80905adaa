//! Whether a program has crashed because it reads its input from a named file.

use crate::files;
use crate::judging::{Hint, Judged, Trial};
use crate::problems::{CleanCase, may_be_test};
use crate::run::{Ending, Measure};
use itertools::Itertools;
use std::path::Path;

/// How the languages and the systems say that a file is missing, in lower case.
const NOT_FOUND: [&str; 4] = ["no such file", "filenotfound", "nosuchfile", "cannot find the file"];
/// A source may have many words that look like the name of a file.
const MOST_TRIES: usize = 8;

impl Trial {
    /// The name of the file. Many programs crash without naming it, and then it may be in their source.
    pub(super) fn missing_file(&self, case: &CleanCase, judged: &Judged) -> Option<String> {
        let is_report = |line: &&str| NOT_FOUND.iter().any(|it| line.to_lowercase().contains(it));
        if let Some(name) = judged.errors.lines().filter(is_report).flat_map(file_names_in).next() {
            return Some(name.to_owned());
        }
        // A command runs in the user's own folder, where we write nothing.
        let source =
            self.loaded.problem.solution.first().filter(|_| self.program.folder.is_none())?;
        let text = String::from_utf8_lossy(&files::read(source).ok()?).into_owned();
        let strings = text.lines().flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
        let mut names = strings.flat_map(file_names_in).map(str::to_owned).collect_vec();
        // A program may put its names together. If it has made `sum.out`, it may want `sum.in`.
        if let Some(Hint::WroteFile(output)) = &judged.hint {
            let stem = output.split('.').next().unwrap_or_default();
            names.splice(..0, ["in", "inp", "IN", "INP"].map(|it| format!("{stem}.{it}")));
        }
        names.into_iter().unique().take(MOST_TRIES).find(|name| self.runs_with_file(name, case))
    }

    /// Whether the crash goes away if the input lies in a file with that `name`.
    fn runs_with_file(&self, name: &str, case: &CleanCase) -> bool {
        let run = || {
            let folder = files::scratch_folder()?;
            files::create(&folder.join(name), &case.input)?;
            let limits = self.limits.with_room_for(&case.answer);
            self.program.clone().in_folder(folder).run(&case.input, limits, Measure::Neither)
        };
        run().is_ok_and(|outcome| outcome.ending != Ending::Crash)
    }
}

/// The words that look like the name of a data file, such as `sum.in`. They have no folder.
fn file_names_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
    words.filter(|word| {
        let extension = Path::new(word).extension().unwrap_or_default().as_encoded_bytes();
        let is_usual =
            (2..=3).contains(&extension.len()) && extension.iter().all(u8::is_ascii_alphabetic);
        is_usual && extension != b"so" && may_be_test("".as_ref(), word.as_ref())
    })
}
