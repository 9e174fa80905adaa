//! The first step: reading a problem, building its checker, and testing its oracle.

use super::rules::Rules;
use crate::problems::{Case, Loaded, Oracle, Problem, Selection, Settings, read};
use anyhow::{Result, bail};

/// Gives the problem with all its cases, and its rules. Without a `selection` there are no cases,
/// and the oracle is to answer generated inputs.
pub fn load(
    problem: &Problem,
    flags: &Settings,
    selection: Option<&Selection>,
) -> Result<(Loaded, Rules)> {
    let mut found = read(problem, flags, selection)?;
    let rules = Rules::of(&found.loaded)?;
    // A kit's plain solution is not tested here. Every saved answer is compared with it anyway.
    if let Some(oracle @ Oracle::Program(_)) = &found.loaded.oracle
        && (selection.is_none() || found.needs_oracle())
        && let Ok(title) = oracle.prepare()
        && let Some(case) = found.smallest_saved_case()
        && let Err(reason) = ensure_passes(oracle, &case, &rules)
    {
        let name = &case.name;
        let fault = format!(
            "{title} fails the saved case {name}, so we take no answers from it: {reason:#}"
        );
        found.loaded.oracle_fault = Some(fault);
    }
    match selection {
        Some(selection) => Ok((found.with_cases(selection)?, rules)),
        None => Ok((found.loaded, rules)),
    }
}

fn ensure_passes(oracle: &Oracle, case: &Case, rules: &Rules) -> Result<()> {
    let case = case.read()?;
    match rules.mismatch(&case, &oracle.answer(&case.input)?)? {
        Some(mismatch) => bail!(mismatch.detail),
        None => Ok(()),
    }
}
