//! The rules by which an output is compared with the answer, if there is no checker.

use super::excerpt::describe;
use super::numbers;
use super::tokens::{self, Place};
use crate::problems::{CleanCase, Settings, Strictness, Tolerance};

#[derive(Clone, Copy)]
pub struct Comparison {
    tolerance: Option<Tolerance>,
    spacing: Strictness,
    takes_any_case: bool,
}

/// Where an output is wrong, and which flag would accept it, if there is one.
#[derive(Default)]
pub struct Mismatch {
    /// In one line.
    pub detail: String,
    pub place: Place,
    pub advice: Option<String>,
}

impl Comparison {
    pub fn of(settings: &Settings) -> Comparison {
        Comparison {
            tolerance: settings.tolerance,
            spacing: settings.spacing.unwrap_or(Strictness::Exact),
            takes_any_case: settings.letter_case == Some(Strictness::Any),
        }
    }

    pub fn mismatch(self, case: &CleanCase, output: &[u8]) -> Option<Mismatch> {
        let compare = |answer: &[u8]| {
            tokens::compare(answer, output, self.spacing, |a, b| self.is_close(a, b))
        };
        let mut answer = &case.answer[..];
        let mut found = compare(answer);
        // Under strict spacing even the last line end counts, so we leave out the one that we may have added.
        if found.token.is_none() && self.spacing == Strictness::Strict {
            found = compare(&answer[..case.saved_length]);
        }
        // An answer that was copied from a web page may end in a no-break space.
        if found.token.is_some()
            && let Ok(text) = str::from_utf8(answer)
            && text.trim_end().len() < text.trim_ascii_end().len()
        {
            answer = text.trim_end().as_bytes();
            found = compare(answer);
        }
        let (place, advice) = match (found.token, found.spacing) {
            (Some(place), _) => (place, self.advice(answer, output)),
            (None, Some(place)) => (place, Some(advice("the spacing", "--spacing any"))),
            _ => return None,
        };
        Some(Mismatch { detail: describe(&case.answer, output, place), place, advice })
    }

    /// Such as `exact spacing, any letter case, tolerance 1e-6`.
    pub fn in_words(self) -> String {
        let letter_case = if self.takes_any_case { "any" } else { "exact" };
        let tolerance = match self.tolerance {
            None => String::new(),
            Some(Tolerance { absolute, relative, .. }) if absolute == relative => {
                format!(", tolerance {absolute:e}")
            }
            Some(Tolerance { absolute, relative, .. }) => {
                format!(", tolerance {absolute:e} absolute or {relative:e} relative")
            }
        };
        format!("{:?} spacing, {letter_case} letter case{tolerance}", self.spacing).to_lowercase()
    }

    fn is_close(self, wanted: &[u8], token: &[u8]) -> bool {
        (self.takes_any_case && wanted.eq_ignore_ascii_case(token))
            || self.tolerance.is_some_and(|tolerance| numbers::is_within(tolerance, wanted, token))
    }

    /// For an output that has a wrong token.
    fn advice(self, answer: &[u8], output: &[u8]) -> Option<String> {
        let lenient = Comparison { takes_any_case: true, ..self };
        let found = tokens::compare(answer, output, self.spacing, |a, b| lenient.is_close(a, b));
        if found.token.is_none() {
            return Some(if found.spacing.is_none() {
                advice("the case of letters", "--letter-case any")
            } else {
                advice("the spacing and the case of letters", "--spacing any --letter-case any")
            });
        }
        let is_only_rounded = self.tolerance.is_none()
            && tokens::compare(answer, output, self.spacing, numbers::is_rounded).token.is_none();
        is_only_rounded.then(|| advice("rounding", "a tolerance, such as --tolerance 1e-6"))
    }
}

fn advice(difference: &str, flags: &str) -> String {
    format!("The only difference is {difference}. If the statement allows that, add {flags}.")
}
