//! Running the cases, and printing a row for each.

use crate::judging::{Judged, Trial, Verdict};
use crate::problems::Case;
use crate::run::{MEBIBYTE, Measure};
use crate::show::{progress, say};
use anyhow::Result;
use itertools::Itertools;
use kit::explain::{GREEN, Painted, RED, counted};
use std::io::{self, IsTerminal};

/// With the report and the notes, the whole output has about 100 lines at most.
pub const MOST_ROWS: usize = 46;
/// Each takes a whole time limit, and the rest would tell nothing new.
pub const MOST_TIMEOUTS: usize = 3;

/// Gives each case that ran with its result, and the number of rows printed.
/// The cases run one at a time, since two runs would slow each other.
pub fn run_cases(trial: &Trial) -> Result<(Vec<(&Case, Judged)>, usize)> {
    let cases = &trial.loaded.cases;
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    // On a terminal the rows wait until we know whether any case fails.
    let is_terminal = io::stdout().is_terminal();
    let bar = progress::counting("Running the cases", cases.len());
    let mut results = Vec::new();
    let mut rows = Vec::new();
    let mut timeouts = 0;
    for (index, case) in cases.iter().enumerate() {
        let mut judged = trial.judge(&case.read()?, trial.limits, Measure::Memory)?;
        let is_right = judged.verdict == Verdict::Accepted;
        if judged.verdict == Verdict::WrongAnswer {
            judged.detail += case.note_if_empty();
        }
        // Of too many cases, the failures and the last ones, which are the largest, get the rows.
        let is_shown =
            !is_right || cases.len() <= MOST_ROWS || cases.len() - index <= MOST_ROWS * 2 / 3;
        if is_shown && (is_terminal || rows.len() < MOST_ROWS) {
            let row = format!("{:<width$}  {}", case.name, row(&judged).trim_end());
            if !is_terminal {
                bar.suspend(|| say(&row))?;
            }
            rows.push((is_right, row));
        }
        timeouts += usize::from(judged.verdict == Verdict::TimeLimit);
        results.push((case, judged));
        bar.inc(1);
        if timeouts == MOST_TIMEOUTS {
            break;
        }
    }
    drop(bar);

    let passed = results.iter().filter(|(_, judged)| judged.verdict == Verdict::Accepted).count();
    // On a terminal, the rows of the right cases give way to those of the failures.
    let folded = if is_terminal && passed < results.len() { passed } else { 0 };
    if is_terminal {
        rows.retain(|(is_right, _)| folded == 0 || !is_right);
        rows.truncate(MOST_ROWS);
        say(rows.iter().map(|(_, row)| row).join("\n"))?;
    }
    if folded > 0 {
        say(counted(folded, "other case", "other cases") + " passed.")?;
    }
    let unseen = results.len() - rows.len() - folded;
    if unseen > 0 {
        say(format!("{unseen} more ran, and are counted below."))?;
    }
    Ok((results, rows.len()))
}

fn row(Judged { verdict, detail, usage, .. }: &Judged) -> String {
    let verdict = Painted(if *verdict == Verdict::Accepted { GREEN } else { RED }, verdict);
    let megabytes = |bytes: u64| format!(" {:>7.1} MB", bytes as f64 / MEBIBYTE as f64);
    let memory = usage.peak_bytes.map_or(String::new(), megabytes);
    format!("{verdict:<3} {:>8.1} ms{memory}  {detail}", usage.time.as_secs_f64() * 1e3)
}
