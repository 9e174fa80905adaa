//! Comparing two tokens as numbers.

use crate::problems::Tolerance;

/// C++ prints six digits unless it is told otherwise.
const SIX_DIGITS: Tolerance = Tolerance::of(5e-6);

/// Whether both are numbers that differ by no more than `tolerance` allows.
pub fn is_within(tolerance: Tolerance, wanted: &[u8], token: &[u8]) -> bool {
    if !tolerance.is_as_on_kattis
        && let (Some(wanted), Some(got)) = (whole_number(wanted), whole_number(token))
    {
        return wanted == got;
    }
    let (Some(wanted), Some(got)) = (number(wanted), number(token)) else { return false };
    let allowed = tolerance.absolute.max(tolerance.relative * wanted.abs());
    let difference = (wanted - got).abs();
    if tolerance.is_as_on_kattis || allowed == 0.0 {
        return difference <= allowed;
    }
    // The parsed numbers are rounded, and that must not push a difference over the limit.
    difference <= allowed + 2.0 * f64::EPSILON * wanted.abs().max(allowed)
}

/// Whether one number may be the other, rounded. Two whole numbers never are.
pub fn is_rounded(wanted: &[u8], token: &[u8]) -> bool {
    let decimals = |token: &[u8]| token.iter().rev().position(|&byte| byte == b'.');
    let (Some(a), Some(b)) = (number(wanted), number(token)) else { return false };
    match (decimals(wanted), decimals(token)) {
        (None, None) => false,
        _ if is_within(SIX_DIGITS, wanted, token) => true,
        // Rounding changes a number by at most half a unit of its last decimal place.
        (Some(m), Some(n)) => (a - b).abs() <= 0.500_001 / 10_f64.powf(m.min(n) as f64),
        _ => false,
    }
}

/// Whether one is 0 and the other -0, with the same digits.
pub fn is_other_zero(wanted: &[u8], token: &[u8]) -> bool {
    let has_one_more_minus = |a: &[u8], b: &[u8]| a.strip_prefix(b"-") == Some(b);
    number(wanted) == Some(0.0)
        && (has_one_more_minus(wanted, token) || has_one_more_minus(token, wanted))
}

fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|number| number.is_finite())
}

/// Whether the number is below 0, and its digits without leading zeros. It may have any length.
fn whole_number(token: &[u8]) -> Option<(bool, &str)> {
    let text = str::from_utf8(token).ok()?;
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    Some((text.starts_with('-') && !digits.is_empty(), digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        let tolerance = Tolerance::of(1e-6);
        let passes = |want: &str, got: &str| is_within(tolerance, want.as_bytes(), got.as_bytes());
        for (want, got) in [
            ("0.8", "0.800000000000"),
            ("0.1", "0.100001"),
            ("0", "-1e-7"),
            ("5e9", "5000004000"),
            ("0", "-0"),
            ("7", "+07"),
            ("1000000007", "1000000007.5"),
        ] {
            assert!(passes(want, got), "{got}");
        }
        for (want, got) in [
            ("0.1", "0.100002"),
            ("5e9", "5000006000"),
            ("1000000007", "1000000008"),
            ("-7", "7"),
            (
                "100000000000000000000000000000000000000001",
                "100000000000000000000000000000000000000002",
            ),
            ("1", "nan"),
            ("1", "-NaN"),
            ("1e308", "inf"),
            ("inf", "1"),
            ("Yes", "yes"),
            ("1", ""),
        ] {
            assert!(!passes(want, got), "{got}");
        }
    }

    #[test]
    fn only_close_decimals_look_rounded() {
        for (want, got, expected) in [
            ("0.5000000", "0.5", true),
            ("0.333333", "0.33", true),
            ("2", "2.0", true),
            ("1234567.891", "1.23457e+06", true),
            ("0.501", "0.509", false),
            ("3", "2.5", false),
            ("1000000007", "1000000008", false),
        ] {
            assert_eq!(is_rounded(want.as_bytes(), got.as_bytes()), expected, "{got}");
        }
    }
}
