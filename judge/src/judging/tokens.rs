//! Comparing an output with the answer, token by token.
//!
//! A token is a run of bytes without ASCII white space. The white space before it is its gap.

use crate::problems::Strictness;

/// Where the answer and the output differ, as an offset into each.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub in_answer: usize,
    pub in_output: usize,
}

/// The first difference of each kind. The search ends at a wrong token.
#[derive(Default)]
pub struct Differences {
    pub token: Option<Place>,
    pub spacing: Option<Place>,
}

/// `is_close` says whether two tokens count as the same, although their bytes differ.
pub fn compare(
    answer: &[u8],
    output: &[u8],
    rule: Strictness,
    is_close: impl Fn(&[u8], &[u8]) -> bool,
) -> Differences {
    // Equal bytes need no more work. We start at the gap before the first token that may differ.
    let equal = &answer[..common_length(answer, output)];
    let last_space = equal.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    let start = equal[..last_space].trim_ascii_end().len();

    let mut place = Place { in_answer: start, in_output: start };
    let mut spacing = None;
    loop {
        let (wanted_gap, wanted) = gap_and_token(&answer[place.in_answer..]);
        let (gap, token) = gap_and_token(&output[place.in_output..]);
        let is_last = wanted.is_empty() && token.is_empty();
        if spacing.is_none() && wanted_gap != gap {
            spacing = match rule {
                Strictness::Any => None,
                Strictness::Exact => spacing_difference(wanted_gap, gap, place, is_last),
                // On Windows, the system itself writes a CR before each LF.
                Strictness::Strict if cfg!(windows) && without_crs(gap).eq(wanted_gap) => None,
                Strictness::Strict => Some(place),
            };
        }
        if is_last {
            return Differences { token: None, spacing };
        }
        place = place.after(wanted_gap.len(), gap.len());
        if wanted != token && !is_close(wanted, token) {
            let same = common_length(wanted, token);
            return Differences { token: Some(place.after(same, same)), spacing };
        }
        place = place.after(wanted.len(), token.len());
    }
}

impl Place {
    fn after(self, in_answer: usize, in_output: usize) -> Place {
        Place { in_answer: self.in_answer + in_answer, in_output: self.in_output + in_output }
    }
}

/// The number of bytes with which both start.
fn common_length(a: &[u8], b: &[u8]) -> usize {
    // Whole blocks are much quicker to compare than single bytes.
    const BLOCK: usize = 1024;
    let blocks = a.chunks_exact(BLOCK).zip(b.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    start + a[start..].iter().zip(&b[start..]).take_while(|(a, b)| a == b).count()
}

/// At the end of the text, the token is empty.
fn gap_and_token(text: &[u8]) -> (&[u8], &[u8]) {
    let (gap, rest) = text.split_at(text.len() - text.trim_ascii_start().len());
    (gap, &rest[..rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len())])
}

/// Two gaps, which start at `place`, are the same if they have as many line ends, and the same
/// white space after the last. The output's last gap may have any number of line ends.
/// A line of the output may end in one space more than the answer's, or in fewer.
fn spacing_difference(wanted: &[u8], gap: &[u8], mut place: Place, is_last: bool) -> Option<Place> {
    let line_end = if gap.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut wanted_lines = wanted.split_inclusive(|&byte| byte == b'\n');
    for line in gap.split_inclusive(|&byte| byte == line_end) {
        let wanted_line = wanted_lines.next().unwrap_or_default();
        let ends_line = is_last || (line.ends_with(&[line_end]) && wanted_line.ends_with(b"\n"));
        let spaces = |line: &[u8]| without_crs(line).filter(|&&byte| byte != b'\n').count();
        let is_same = match ends_line {
            true => spaces(line) <= spaces(wanted_line) + 1,
            false => without_crs(line).eq(wanted_line),
        };
        if !is_same {
            return Some(place);
        }
        place = place.after(wanted_line.len(), line.len());
    }
    (!is_last && wanted_lines.next().is_some()).then_some(place)
}

/// The answer is clean, so only the output can have CRs.
fn without_crs(gap: &[u8]) -> impl Iterator<Item = &u8> {
    gap.iter().filter(|&&byte| byte != b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;
    use kit::generators::Rng;

    /// Some texts start with a long equal part, to reach the comparison of whole blocks.
    #[test]
    fn it_agrees_with_splitting_both_texts() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..30_000 {
            let start = "ab ".repeat([0, 0, 341, 700][rng.usize(..4)]);
            let mut text = |bytes: &[u8]| {
                let end = (0..rng.usize(..7)).map(|_| *rng.choice(bytes).unwrap() as char);
                start.clone() + &end.collect::<String>()
            };
            let answer = text(b"aab \n");
            let output = text(b"aa \t\n").replace("\n\n", "\r\n\n");
            let found =
                compare(answer.as_bytes(), output.as_bytes(), Strictness::Exact, |_, _| false);
            let has_same_tokens = answer.split_whitespace().eq(output.split_whitespace());
            assert_eq!(found.token.is_none(), has_same_tokens, "{answer:?} {output:?}");
            if has_same_tokens {
                let lines = |text: &str| text.trim_end().lines().map(str::trim_end).join("\n");
                let ends = |text: &str| {
                    text.lines().map(|it| it.len() - it.trim_end().len()).collect_vec()
                };
                let allowed = ends(&answer).into_iter().chain(std::iter::repeat(0));
                let has_same_lines = lines(&answer) == lines(&output)
                    && ends(&output)
                        .into_iter()
                        .zip(allowed)
                        .all(|(got, wanted)| got <= wanted + 1);
                assert_eq!(found.spacing.is_none(), has_same_lines, "{answer:?} {output:?}");
            }
        }
    }

    #[test]
    fn carriage_returns_are_no_other_spacing() {
        for output in ["1\r2\r", "1\r\r\n2", "1\n\r2"] {
            assert!(
                compare(b"1\n2\n", output.as_bytes(), Strictness::Exact, |_, _| false)
                    .spacing
                    .is_none()
            );
        }
    }
}
