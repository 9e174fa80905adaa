//! The rules by which an output is compared with the answer, if there is no checker.

use super::excerpt::describe;
use super::numbers;
use super::tokens::{self, Differences, Place};
use super::verdict::Hint;
use crate::problems::{CleanCase, Settings, Strictness, Tolerance};

#[derive(Clone, Copy)]
pub struct Comparison {
    tolerance: Option<Tolerance>,
    spacing: Strictness,
    takes_any_case: bool,
}

/// Where an output is wrong.
#[derive(Default)]
pub struct Mismatch {
    /// In one line.
    pub detail: String,
    pub place: Place,
    pub hint: Option<Hint>,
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
        let mut answer = &case.answer[..];
        let mut found = self.compare(answer, output);
        // Under strict spacing even the last line end counts, so we leave out the one that we may have added.
        if found.token.is_none() && self.spacing == Strictness::Strict {
            found = self.compare(&answer[..case.saved_length], output);
        }
        // An answer that was copied from a web page may end in a no-break space.
        if found.token.is_some()
            && let Ok(text) = str::from_utf8(answer)
            && text.trim_end().len() < text.trim_ascii_end().len()
        {
            answer = text.trim_end().as_bytes();
            found = self.compare(answer, output);
        }
        let (place, hint) = match (found.token, found.spacing) {
            (Some(place), _) => (place, self.hint(answer, output)),
            (None, Some(place)) => (place, Some(Hint::Spacing)),
            _ => return None,
        };
        Some(Mismatch { detail: describe(&case.answer, output, place), place, hint })
    }

    /// Such as `exact spacing, any letter case, tolerance 1e-6`.
    pub fn in_words(self) -> String {
        let letter_case = if self.takes_any_case { "any" } else { "exact" };
        let mut words = format!("{:?} spacing, {letter_case} letter case", self.spacing);
        if let Some(Tolerance { absolute, relative, .. }) = self.tolerance {
            words += &format!(", tolerance {absolute:e}");
            if absolute != relative {
                words += &format!(" absolute or {relative:e} relative");
            }
        }
        words.to_lowercase()
    }

    fn compare(self, answer: &[u8], output: &[u8]) -> Differences {
        tokens::compare(answer, output, self.spacing, |wanted, token| {
            (self.takes_any_case && wanted.eq_ignore_ascii_case(token))
                || self.tolerance.is_some_and(|it| numbers::is_within(it, wanted, token))
        })
    }

    /// For an output that has a wrong token.
    fn hint(self, answer: &[u8], output: &[u8]) -> Option<Hint> {
        let found = Comparison { takes_any_case: true, ..self }.compare(answer, output);
        if found.token.is_none() {
            return Some(if found.spacing.is_none() {
                Hint::LetterCase
            } else {
                Hint::SpacingAndLetterCase
            });
        }
        let differs_only_by = |test: fn(&[u8], &[u8]) -> bool| {
            tokens::compare(answer, output, self.spacing, test).token.is_none()
        };
        if self.tolerance.is_some() || !differs_only_by(numbers::is_rounded) {
            return None;
        }
        Some(if differs_only_by(numbers::is_other_zero) {
            Hint::SignOfZero
        } else {
            Hint::Rounding
        })
    }
}
