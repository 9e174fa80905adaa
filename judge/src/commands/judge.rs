//! `judge`: a verdict on each case, and a report on one failure.

use super::host::Host;
use super::options::{Options, Solution};
use super::rows::{MOST_ROWS, MOST_TIMEOUTS, run_cases};
use super::session::Session;
use super::status::Status;
use super::wording::print_warnings;
use crate::diagnosis::choice::choose;
use crate::diagnosis::failure::Note;
use crate::judging::load;
use crate::problems::{Loaded, Scope, Selection};
use crate::show::{path_word, say};
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

const HARSHER: &str =
    "The --large inputs are worst cases, and may be harsher than Baekjoon's were.";

/// Gives a solution a verdict on each case, and shows why it fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Also run the worst cases, with every count at the statement's maximum
    #[arg(long)]
    large: bool,
    /// Your own cases instead: a folder of tests, or one input
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Run just the case of this name, or the cases in this folder, and show all of standard error
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    only: Option<String>,
}

impl Args {
    /// Runs the command.
    pub fn run(&self, host: &dyn Host) -> Result<Status> {
        let Args { options, .. } = self;
        let is_own = options.solution() == Solution::Own;
        let selection = Selection {
            scope: if is_own { Scope::Beyond } else { Scope::Statement },
            place: self.cases.clone(),
            only: self.only.clone(),
            has_edges: self.cases.is_none(),
            has_large: self.large,
        };
        let loaded = load(&options.problem(host, "judge")?, &options.settings, Some(&selection))?;
        Session::run(host, options, loaded, self.only.is_some(), |session| self.judge(session))
    }

    fn judge(&self, session: &Session) -> Result<Status> {
        let Session { trial, findings, .. } = session;
        let Loaded { cases, gaps, answered_note, .. } = &trial.loaded;

        let (results, rows) = run_cases(trial)?;
        let not_run = cases.len() - results.len();
        let notes = [
            answered_note.clone(),
            trial.loaded.archives_in_words(),
            (!gaps.is_empty()).then(|| trial.loaded.gaps_in_words()),
            (not_run > 0).then(|| format!("Stopped after {MOST_TIMEOUTS} cases ran out of time.")),
            self.large.then(|| HARSHER.to_owned()),
        ];
        say(notes.iter().flatten().map(|note| format!("{note}\n")).join(""))?;

        for (case, judged) in &results {
            session.show_errors(&case.title(), judged)?;
        }
        findings.check_all(&results)?;
        let mut status = if gaps.is_empty() { Status::Passed } else { Status::Incomplete };
        if let Some((case, mut failed, doubt)) = choose(trial, &results)? {
            failed.notes.extend(doubt.clone().map(Note::Doubt));
            let place = self.cases.as_deref().map(path_word);
            let mut flags = place.iter().flat_map(|place| ["--cases", place]).collect_vec();
            flags.extend(["--only", &case.name]);
            let replay = session.line("judge", &flags)?;
            session.report(failed, ("Replay:", replay), MOST_ROWS - rows)?;
            say("")?;
            status = Status::of_failure(doubt.as_ref());
        }
        let slow_pass = trial.slowest_pass(&results).filter(|_| status != Status::Failed);
        if slow_pass.is_some() {
            status = Status::Incomplete;
        }
        print_warnings(findings)?;
        if status == Status::Passed && self.options.solution() != Solution::Own {
            self.suggest(session)?;
        }

        let verdicts = results.iter().map(|(_, judged)| judged.verdict).sorted().dedup_with_count();
        let verdicts = verdicts.map(|(count, verdict)| (count, verdict.to_string()));
        let others = [(not_run, "not run".to_owned()), (gaps.len(), "not judged".to_owned())];
        let counts = verdicts.chain(others).filter(|(count, _)| *count > 0);
        let counts = counts.map(|(count, what)| format!("{count} {what}"));
        let but = slow_pass.map(|slow| format!("but {slow}"));
        status.announce(&counts.chain(but).join(", "))
    }

    fn suggest(&self, session: &Session) -> Result<()> {
        let Loaded { problem, settings, oracle, .. } = &session.trial.loaded;
        if problem.is_listed && (self.cases.is_some() || self.only.is_some()) {
            return session.suggest("all of our cases:", "judge", &[]);
        }
        if problem.kit.is_some() && !self.large {
            session.suggest("the worst cases:", "judge", &["--large"])?;
        }
        if problem.kit.is_some() || (settings.generator.is_some() && oracle.is_some()) {
            session.suggest("random inputs:  ", "stress", &[])?;
        }
        Ok(())
    }
}
