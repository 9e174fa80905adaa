//! Which cases `judge` runs, and what it says of the others.

use crate::files;
use crate::problems::cases::{Case, Saved};
use crate::problems::{Problem, Settings};
use anyhow::{Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
pub struct Choice {
    /// Also run the worst cases, with every count at the statement's maximum
    #[arg(long)]
    pub large: bool,
    /// Your own cases instead: a folder of tests, or one input
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Run just the case of this name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub only: Option<String>,
}

impl Choice {
    /// The saved tests that are wanted, and then the generated ones.
    pub fn tests(&self, problem: &Problem, settings: &Settings, is_ours: bool) -> Result<Saved> {
        let mut saved = problem.saved_cases(self.cases.as_deref(), is_ours)?;
        saved.cases.retain(|case| self.wants(&case.name));
        saved.gaps.retain(|gap| self.wants(&gap.name));
        saved.fill_in_answers(problem, settings)?;
        let mut shapes = Vec::new();
        if self.cases.is_none() {
            shapes.extend(problem.kit.iter().flat_map(|kit| kit.edges));
        }
        // A replay line names a large case without saying --large.
        if self.large || (self.only.is_some() && saved.cases.is_empty() && problem.kit.is_some()) {
            shapes.extend(problem.kit_for("--large")?.shapes);
        }
        if let Some(kit) = problem.kit {
            for shape in shapes.into_iter().filter(|shape| self.wants(shape.name)) {
                let case = Case::generate(kit, shape, 1, &files::scratch_folder()?)?;
                if is_ours || kit.fair_input(&files::read(&case.input)?).is_ok() {
                    saved.cases.push(case);
                }
            }
        }
        if let Some(name) = &self.only {
            let is_found = !saved.cases.is_empty() || !saved.gaps.is_empty();
            ensure!(is_found, "no case is named {name:?}, among those that a solution must answer");
        }
        saved.ensure_cases(self.cases.as_deref().unwrap_or(&problem.folder))?;
        Ok(saved)
    }

    fn wants(&self, name: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only == name)
    }
}
