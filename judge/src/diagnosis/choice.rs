//! Choosing which of the failed cases to report, and naming the mistake.

use super::failure::{FailedRun, INPUT_LINES, Note};
use super::smaller::shrink;
use crate::judging::{Judged, Trial, Verdict};
use crate::problems::{Case, Doubt, KnownMistakes, Loaded, WrongOutputs};
use crate::show::fits;
use anyhow::Result;
use itertools::Itertools;

/// The failure to report, if there is one, with its case and the doubt that could explain it.
/// A failure with no such doubt comes first. Then comes the case of the mistake that the outputs
/// match, and then the smallest.
pub fn choose<'a>(
    trial: &'a Trial,
    results: &[(&'a Case, Judged)],
) -> Result<Option<(&'a Case, FailedRun, Option<Doubt>)>> {
    let Loaded { problem, settings, mistakes: known, .. } = &trial.loaded;
    let name = wrong_outputs(known, results).and_then(|wrong| known.matching(&wrong));
    let mistake = name.and_then(|name| settings.mistakes.get_key_value(name));
    let failures = results.iter().filter(|(_, judged)| judged.verdict != Verdict::Accepted);
    let rank = |case: &Case| (Some(case.name.as_str()) != name, case.size());
    let in_order = failures.clone().sorted_by_cached_key(|(case, _)| rank(case));
    let mut chosen: Option<(&Case, &Judged, Option<Doubt>)> = None;
    for (case, judged) in in_order {
        let doubt = trial.doubt_about(&case.read()?, judged);
        if doubt.is_none() {
            chosen = Some((case, judged, None));
            break;
        }
        chosen.get_or_insert((case, judged, doubt));
    }
    let Some((case, judged, doubt)) = chosen else { return Ok(None) };

    let mut notes = Vec::new();
    let is_sample = |case: &Case| case.name.to_lowercase().contains("sample");
    if let Some((name, title)) = mistake {
        notes.push(Note::LikelyMistake { name: name.clone(), title: title.clone() });
    } else if !is_sample(case) {
        if settings.mistakes.contains_key(&case.name) {
            notes.push(Note::NamedAfterMistake(case.name.clone()));
        }
        if let Some((sample, _)) = failures.clone().find(|(other, _)| is_sample(other)) {
            notes.push(Note::SampleFails(sample.name.clone()));
        }
    }

    let mut failure = FailedRun { case: case.read()?, judged: judged.clone(), notes };
    // An input that takes too long does so because of its size, so it is not shrunk.
    let may_shrink = mistake.is_none() && judged.verdict != Verdict::TimeLimit;
    let is_long = !fits(&failure.case.input, INPUT_LINES);
    if let Some(kit) = problem.kit.filter(|_| may_shrink && is_long) {
        failure = shrink(trial, kit, failure)?;
    }
    Ok(Some((case, failure, doubt)))
}

/// Gives nothing unless each of the compared cases has run to its end: a crash or
/// a time-out is no wrong answer, and shows nothing about the algorithm.
fn wrong_outputs(known: &KnownMistakes, results: &[(&Case, Judged)]) -> Option<WrongOutputs> {
    let mut wrong = WrongOutputs::new();
    for name in &known.cases {
        let (_, judged) = results.iter().find(|(case, _)| case.name == *name)?;
        if judged.verdict == Verdict::WrongAnswer {
            let printed = str::from_utf8(judged.short_output.as_ref()?).ok()?;
            wrong.insert(name.clone(), printed.split_whitespace().join(" "));
        } else if judged.verdict != Verdict::Accepted {
            return None;
        }
    }
    Some(wrong)
}
