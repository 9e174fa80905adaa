//! Which cases `judge` runs, and what it says of the others.

use crate::files::{self, clean};
use crate::languages::Language;
use crate::problems::Problem;
use crate::problems::cases::Case;
use crate::show::text::some_of;
use anyhow::{Result, bail, ensure};
use common_io::explain::counted;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
pub struct Choice {
    /// Also run the worst cases, with every count at the statement's maximum
    #[arg(long)]
    pub large: bool,
    /// Your own cases instead: a folder of inputs and answers, or one input
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Run just the case of this name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub only: Option<String>,
}

pub struct Selection {
    pub cases: Vec<Case>,
    /// The number of inputs that are not judged.
    pub skipped: usize,
    pub notes: Vec<String>,
}

impl Selection {
    /// Our own submission has to answer even what the statement leaves open.
    pub fn of(problem: &Problem, choice: &Choice, is_ours: bool) -> Result<Selection> {
        let mut saved = problem.saved_cases(choice.cases.as_deref())?;
        let (mut cases, mut unfair) = (Vec::new(), Vec::new());
        for case in candidates(problem, choice, saved.cases)? {
            if let Some(kit) = problem.kit.filter(|_| !is_ours)
                && let Some(reason) = kit.objection(&clean::read(&case.input)?)
            {
                unfair.push(format!("{} ({reason})", case.name));
            } else {
                cases.push(case);
            }
        }
        if cases.is_empty() {
            ensure!(
                !unfair.is_empty(),
                "no case is named {:?}",
                choice.only.as_deref().unwrap_or("")
            );
            bail!("every case was skipped, so nothing was judged: {}", some_of(&unfair));
        }

        let mut notes = Vec::new();
        if choice.only.is_some() {
            return Ok(Selection { cases, skipped: 0, notes });
        }
        let skipped = unfair.len() + saved.unanswered.len() + saved.unusable.len();
        if choice.cases.is_none() {
            // Programs and settings belong in a problem's folder, so they are not worth a note.
            saved.other_files.retain(|file| {
                !file.ends_with(".toml") && Language::of_file(file.as_ref()).is_err()
            });
            if !unfair.is_empty() {
                let count = counted(std::mem::take(&mut unfair).len(), "case", "cases");
                notes.push(format!("Skipped {count} that the statement forbids, lays out differently or gives no answer for."));
            }
        }
        for (items, what) in [
            (&unfair, "that no solution need answer"),
            (&saved.unanswered, "without an answer"),
            (&saved.unusable, "that cannot be used"),
            (&saved.other_files, "of no known layout"),
        ] {
            if !items.is_empty() {
                notes.push(format!("Skipped {} {what}: {}", items.len(), some_of(items)));
            }
        }
        Ok(Selection { cases, skipped, notes })
    }
}

/// The saved cases that are wanted, then the generated ones.
fn candidates(problem: &Problem, choice: &Choice, mut cases: Vec<Case>) -> Result<Vec<Case>> {
    let is_wanted = |name: &str| choice.only.as_ref().is_none_or(|only| only == name);
    cases.retain(|case| is_wanted(&case.name));
    let mut shapes = Vec::new();
    if choice.cases.is_none() {
        shapes.extend(problem.edges);
    }
    // A replay line names a large case without saying --large.
    if choice.large || (choice.only.is_some() && cases.is_empty() && problem.kit.is_some()) {
        shapes.extend(problem.kit_for("--large")?.shapes);
    }
    for shape in shapes.into_iter().filter(|shape| is_wanted(shape.name)) {
        let folder = files::scratch_folder()?;
        cases.push(Case::generate(problem.kit_for("a generated case")?, shape, 1, &folder)?);
    }
    Ok(cases)
}
