//! Choosing which failure to report, and saying what the evidence shows.

use super::shrink::shrink;
use super::trial::Trial;
use crate::commands::report::{self, Caught};
use crate::files;
use crate::judging::verdict::{Outcome, Verdict};
use crate::problems::cases::Case;
use crate::problems::{KnownMistakes, Settings, WrongOutputs};
use anyhow::Result;
use itertools::Itertools;

/// The failure to report, if there is one, and the index of its case. It is the case of
/// the mistake that the outputs match. If they match none, it is the smallest one that fails.
pub fn diagnose(
    trial: &Trial,
    settings: &Settings,
    cases: &[Case],
    outcomes: &[Outcome],
) -> Result<Option<(usize, Caught)>> {
    let failures =
        outcomes.iter().positions(|outcome| outcome.verdict != Verdict::Accepted).collect_vec();
    let size = |&&index: &&usize| cases[index].input.metadata().map_or(u64::MAX, |file| file.len());
    let Some(&smallest) = failures.iter().min_by_key(size) else { return Ok(None) };

    let known = KnownMistakes::of(&trial.problem)?;
    let name = wrong_outputs(&known, cases, outcomes).and_then(|wrong| known.matching(&wrong));
    let mistake = settings.mistakes.iter().find(|mistake| Some(mistake.0.as_str()) == name);
    let own_case = failures.iter().copied().find(|&index| Some(cases[index].name.as_str()) == name);

    let index = own_case.unwrap_or(smallest);
    let mut caught = caught(trial, &cases[index], outcomes[index].clone(), mistake.is_none())?;
    caught.mistake = mistake.map(|(name, title)| format!("{title} ({name})"));
    let is_sample = |index: usize| cases[index].name.to_lowercase().contains("sample");
    if mistake.is_none() && !is_sample(index) {
        caught.failing_sample = failures
            .iter()
            .find(|&&other| is_sample(other))
            .map(|&other| cases[other].name.clone());
    }
    Ok(Some((index, caught)))
}

/// Gives nothing unless each of the compared cases has run to its end: a crash or
/// a time-out is no wrong answer, and shows nothing about the algorithm.
fn wrong_outputs(
    known: &KnownMistakes,
    cases: &[Case],
    outcomes: &[Outcome],
) -> Option<WrongOutputs> {
    let mut wrong = WrongOutputs::new();
    for name in &known.cases {
        let outcome = outcomes.get(cases.iter().position(|case| case.name == *name)?)?;
        match outcome.verdict {
            Verdict::Accepted => {}
            Verdict::WrongAnswer => {
                drop(wrong.insert(name.clone(), outcome.printed.split_whitespace().join(" ")))
            }
            _ => return None,
        }
    }
    Some(wrong)
}

/// The failure on `case`, shrunk if `may_shrink` and it is too large to think about.
fn caught(trial: &Trial, case: &Case, outcome: Outcome, may_shrink: bool) -> Result<Caught> {
    let input = String::from_utf8_lossy(&files::read(&case.input)?).into_owned();
    let mut caught =
        Caught::new(format!("case {}", case.name), input, case.expected.clone(), outcome);
    let Some(kit) = trial.problem.kit else { return Ok(caught) };
    let ours = kit.plain_answer(&caught.input).ok();
    if ours.is_some_and(|ours| !ours.split_whitespace().eq(case.expected.split_whitespace())) {
        caught.title += " (whose saved answer is not ours)";
        return Ok(caught);
    }
    // An input that takes too long does so because of its size.
    if !may_shrink || report::fits(&caught.input) || caught.outcome.verdict == Verdict::TimeLimit {
        return Ok(caught);
    }
    shrink(trial, kit, caught)
}
