//! Settling what is judged: the settings first, and then the cases.

use super::cases::{Case, Files, Test, is_blank};
use super::doubts::Doubt;
use super::folder::{Folder, test_of_input};
use super::mistakes::KnownMistakes;
use super::oracle::Oracle;
use super::problem::Problem;
use super::settings::Settings;
use crate::files;
use crate::show::{first_lines, printable, progress};
use anyhow::{Context, Error, Result, bail, ensure};
use itertools::Itertools;
use kit::clean;
use kit::generators::Kit;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const MOST_GAP_LINES: usize = 10;

/// Which cases a solution must answer.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scope {
    /// Those that the statement allows and gives an answer for.
    #[default]
    Statement,
    /// The others too. That is only for our own tuned solution.
    Beyond,
}

/// Which tests are wanted.
#[derive(Default)]
pub struct Selection {
    /// Which cases the solution must answer.
    pub scope: Scope,
    /// A folder or one input, in place of the problem's own tests.
    pub place: Option<PathBuf>,
    /// The name of a case, or of a folder of cases.
    pub only: Option<String>,
    /// Whether a kit adds its edge cases.
    pub has_edges: bool,
    /// Whether it adds its worst cases.
    pub has_large: bool,
}

/// A problem with its final settings, cases, oracle, known mistakes and doubts.
pub struct Loaded {
    pub(crate) problem: Problem,
    /// The flags are applied already.
    pub settings: Settings,
    /// The saved ones come first, and then the generated ones.
    pub cases: Vec<Case>,
    /// A line on each test that cannot be judged. While there is one, no solution has passed.
    pub(crate) gaps: Vec<String>,
    /// The archives that lie among the tests. We do not open them.
    archives: Vec<String>,
    /// Says which cases got their answers from the oracle, if any did.
    pub(crate) answered_note: Option<String>,
    pub(crate) oracle: Option<Oracle>,
    /// Why the oracle may answer nothing, if it has failed its test.
    pub(crate) oracle_fault: Option<String>,
    pub(crate) mistakes: KnownMistakes,
    pub(crate) doubts: Vec<Doubt>,
    /// Whether nothing has told us that each input has just one right answer.
    pub(crate) assumes_one_answer: bool,
}

/// A problem whose tests are found, but are no cases yet. Some may need an answer from the oracle.
pub struct Unanswered {
    pub loaded: Loaded,
    pub tests: Vec<Test>,
    folder: Folder,
}

impl Unanswered {
    /// The one that the oracle must pass. It need not be among the selected tests.
    pub fn smallest_saved_case(&self) -> Option<Case> {
        // The selected tests may lie elsewhere, and then this folder need not be one that we can judge.
        let (own, _) = Selection::default().tests(&self.folder).unwrap_or_default();
        let cases = own.iter().chain(&self.tests).filter_map(Test::saved_case);
        cases.filter(|case| self.loaded.is_filled_in(&case.answer)).min_by_key(Case::size)
    }

    pub fn needs_oracle(&self) -> bool {
        self.tests.iter().any(|test| match &test.files {
            Ok((_, answer)) => {
                answer.as_ref().is_none_or(|answer| !self.loaded.is_filled_in(answer))
            }
            Err(_) => false,
        })
    }

    pub fn with_cases(self, selection: &Selection) -> Result<Loaded> {
        let Unanswered { mut loaded, tests, .. } = self;
        loaded.add_tests(tests, selection.scope)?;
        loaded.add_generated(selection)?;
        loaded.ensure_cases(selection)?;
        Ok(loaded)
    }
}

/// Reads the problem's folder, and runs no program. Without a `selection`, no tests are wanted.
pub fn read(
    problem: &Problem,
    flags: &Settings,
    selection: Option<&Selection>,
) -> Result<Unanswered> {
    // If its tests are not wanted, the folder may be any large one, such as the user's home.
    let wants_tests = selection.is_some_and(|selection| selection.place.is_none());
    let folder = Folder::read(&problem.folder, if wants_tests { usize::MAX } else { 3 })?;
    let settings = flags.clone().over(folder.settings.clone());
    if flags.tolerance.is_some() || flags.spacing.is_some() || flags.letter_case.is_some() {
        ensure!(
            settings.checker.is_none(),
            "--tolerance, --spacing and --letter-case would do nothing, because a checker decides"
        );
    }
    // The oracle that the user has named comes first. Each of them may doubt a saved answer.
    let files = [&settings.oracle, &settings.solution].into_iter().flatten();
    let oracles = files.map(|file| Oracle::program(file, &problem.crates)).collect_vec();
    let mut doubts = folder.doubts(&settings, &problem.solution)?;
    doubts.extend(oracles.iter().cloned().map(Doubt::SavedAnswer));
    let (tests, archives) = match selection {
        Some(selection) => selection.tests(&folder)?,
        None => Default::default(),
    };
    let loaded = Loaded {
        problem: problem.clone(),
        cases: Vec::new(),
        gaps: Vec::new(),
        archives,
        answered_note: None,
        doubts,
        assumes_one_answer: !folder.has_rules && settings.checker.is_none(),
        oracle: oracles.into_iter().next().or(problem.kit.map(Oracle::Plain)),
        oracle_fault: None,
        mistakes: KnownMistakes::read(&problem.folder, &settings)?,
        settings,
    };
    Ok(Unanswered { loaded, tests, folder })
}

impl Selection {
    /// The tests, each with a name of its own, and the archives among them.
    fn tests(&self, problems_folder: &Folder) -> Result<(Vec<Test>, Vec<String>)> {
        let tests_of = |folder: &Folder| {
            let beyond = &folder.settings.beyond_statement;
            let mut tests = folder.tests()?;
            tests.retain(|test| self.scope == Scope::Beyond || !beyond.contains(&test.name));
            anyhow::Ok((tests, folder.archives()))
        };
        let (mut tests, archives) = match &self.place {
            Some(file) if file.is_file() => (test_of_input(file)?, Vec::new()),
            Some(other) => tests_of(&Folder::read(other, usize::MAX)?)?,
            None => tests_of(problems_folder)?,
        };
        // A name that is taken gets a `+`. The tests that have an answer choose first.
        tests.sort_by_key(|test| !matches!(test.files, Ok((_, Some(_)))));
        let mut names: HashSet<String> = HashSet::new();
        for test in tests.iter_mut().filter(|test| test.files.is_ok()) {
            while !names.insert(test.name.clone()) {
                test.name += "+";
            }
        }
        if let Some(only) = &self.only {
            // A case wins over a folder of the same name, so that a replay runs just that case.
            let is_case = tests.iter().any(|test| test.name == *only);
            let folder = only.replace('\\', "/").trim_end_matches('/').to_owned() + "/";
            let fits = |name: &str| if is_case { name == only } else { name.starts_with(&folder) };
            tests.retain(|test| fits(&test.name));
        }
        Ok((tests, archives))
    }
}

impl Loaded {
    /// Makes each test a case or a gap.
    fn add_tests(&mut self, tests: Vec<Test>, scope: Scope) -> Result<()> {
        let mut answered: Vec<String> = Vec::new();
        for Test { name, files } in tests {
            let is_filled = |answer: &PathBuf| self.is_filled_in(answer);
            let files = files.map(|(input, answer)| (input, answer.filter(is_filled)));
            let needs_oracle = matches!(files, Ok((_, None)));
            // An oracle that the user has named must build. If a package's does not, that only leaves gaps.
            if needs_oracle && self.settings.oracle.is_some() {
                self.oracle.as_ref().map(Oracle::prepare).transpose()?;
            }
            match files.map_err(Error::msg).and_then(|files| self.case_of(&name, files, scope)) {
                Ok(case) => {
                    answered.extend(needs_oracle.then_some(name));
                    self.cases.push(case);
                }
                Err(error) => {
                    let reason = format!("{error:#}").split_whitespace().join(" ");
                    self.gaps.push(format!("Not judged: {name} ({reason})"));
                }
            }
        }
        if !answered.is_empty() {
            let note =
                format!("Answered by {}: {}", self.oracle()?.prepare()?, answered.join(", "));
            self.answered_note = Some(printable(note));
        }
        Ok(())
    }

    /// A problem with a kit always has something to print, so there an empty answer is not filled in yet.
    fn is_filled_in(&self, answer: &Path) -> bool {
        self.problem.kit.is_none() || !is_blank(answer)
    }

    /// What answers an input that has no answer.
    pub(crate) fn oracle(&self) -> Result<&Oracle> {
        if let Some(fault) = &self.oracle_fault {
            bail!("{fault}");
        }
        self.oracle.as_ref().context("it has no answer")
    }

    /// New files go into our temporary folder.
    fn case_of(&self, name: &str, (mut input, answer): Files, scope: Scope) -> Result<Case> {
        let must_be_fair = scope == Scope::Statement || answer.is_none();
        if let Some(kit) = self.problem.kit.filter(|_| must_be_fair) {
            input = fair_input(kit, input, answer.as_deref())?;
        }
        let answer = answer.map_or_else(|| self.find_answer(&input), Ok)?;
        Ok(Case { name: name.to_owned(), input, answer })
    }

    fn find_answer(&self, input: &Path) -> Result<PathBuf> {
        let _bar = progress::waiting("Finding a missing answer");
        files::scratch_file(self.oracle()?.answer(&clean::read(input)?)?)
    }

    fn add_generated(&mut self, selection: &Selection) -> Result<()> {
        if selection.has_large {
            self.problem.kit_for("--large")?;
        }
        let Some(kit) = self.problem.kit else { return Ok(()) };
        // A replay line names a large case without saying --large.
        let has_large = selection.has_large || (selection.only.is_some() && self.cases.is_empty());
        let edges = kit.edges.iter().filter(|_| selection.has_edges);
        let is_wanted = |name: &str| selection.only.as_ref().is_none_or(|only| only == name);
        let shapes = edges.chain(kit.shapes.iter().filter(|_| has_large));
        for shape in shapes.filter(|shape| is_wanted(shape.name)) {
            let case = Case::generate(kit, shape, 1, &files::scratch_folder()?)?;
            let takes_any = selection.scope == Scope::Beyond;
            if takes_any || kit.fair_input(&files::read(&case.input)?).is_ok() {
                self.cases.push(case);
            }
        }
        Ok(())
    }

    /// Fails if there is nothing to judge.
    fn ensure_cases(&self, selection: &Selection) -> Result<()> {
        let place = selection.place.as_ref().unwrap_or(&self.problem.folder).display();
        if !self.cases.is_empty() {
            Ok(())
        } else if !self.gaps.is_empty() {
            bail!("no test in {place} can be judged\n{}", self.gaps_in_words())
        } else if let Some(name) = &selection.only {
            bail!("no case is named {name:?}, among those that a solution must answer")
        } else if let Some(note) = self.archives_in_words() {
            bail!("{place} has no input with an answer. {note}")
        } else {
            bail!(
                "{place} has no input with an answer, such as 1.in with 1.ans, or in/1.txt with out/1.txt"
            )
        }
    }

    pub(crate) fn archives_in_words(&self) -> Option<String> {
        let names = printable(self.archives.join(", "));
        let note = format!("Not opened: {names}. If an archive holds tests, unpack it.");
        (!self.archives.is_empty()).then_some(note)
    }

    /// The first few gaps, each on a line of its own.
    pub(crate) fn gaps_in_words(&self) -> String {
        first_lines(self.gaps.join("\n"), MOST_GAP_LINES)
    }
}

/// The input as the statement lays it out. This refuses a test that could fail a right solution.
fn fair_input(kit: &Kit, input: PathBuf, answer: Option<&Path>) -> Result<PathBuf> {
    let saved = clean::read(&input)?;
    let fair = kit.fair_input(&saved).map_err(Error::msg)?;
    if let Some(answer) = answer {
        let theirs = String::from_utf8_lossy(&clean::read(answer)?).into_owned();
        let is_ours = kit.plain_answer(&fair)?.split_whitespace().eq(theirs.split_whitespace());
        ensure!(is_ours, "its saved answer is not ours");
    }
    if fair.as_bytes() == saved { Ok(input) } else { files::scratch_file(fair) }
}
