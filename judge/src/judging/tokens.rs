//! Comparing an output with the answer, token by token.
//!
//! A token is a run of bytes without ASCII white space. The white space before it is its gap.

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
        if wanted.is_empty() && token.is_empty() {
            return Differences { token: None, spacing };
        }
        if spacing.is_none() && wanted_gap != gap {
            spacing = spacing_difference(wanted_gap, gap, place);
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

/// Two gaps, which start at `place`, are the same if they have as many line ends, and the
/// same white space after the last. So spaces at the end of a line do not count.
fn spacing_difference(mut wanted: &[u8], mut gap: &[u8], mut place: Place) -> Option<Place> {
    let line_end = |gap: &[u8]| {
        let find = |end: u8| gap.iter().position(|&byte| byte == end);
        find(b'\n').or_else(|| find(b'\r'))
    };
    while let (Some(wanted_end), Some(end)) = (line_end(wanted), line_end(gap)) {
        wanted = &wanted[wanted_end + 1..];
        gap = &gap[end + 1..];
        place = place.after(wanted_end + 1, end + 1);
    }
    // The answer is clean, so only the output can have CRs.
    (!gap.iter().filter(|&&byte| byte != b'\r').eq(wanted)).then_some(place)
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
            let found = compare(answer.as_bytes(), output.as_bytes(), |_, _| false);
            let has_same_tokens = answer.split_whitespace().eq(output.split_whitespace());
            assert_eq!(found.token.is_none(), has_same_tokens, "{answer:?} {output:?}");
            if has_same_tokens {
                let lines = |text: &str| text.trim_end().lines().map(str::trim_end).join("\n");
                let has_same_lines = lines(&answer) == lines(&output);
                assert_eq!(found.spacing.is_none(), has_same_lines, "{answer:?} {output:?}");
            }
        }
    }

    #[test]
    fn carriage_returns_are_no_other_spacing() {
        for output in ["1\r2\r", "1\r\r\n2", "1\n\r2"] {
            assert!(compare(b"1\n2\n", output.as_bytes(), |_, _| false).spacing.is_none());
        }
    }
}
