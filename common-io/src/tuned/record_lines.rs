//! Converting a short line, which holds one record, all at once.
//!
//! In a long list, the lines have only a few different patterns of digits and
//! spaces. We work out each pattern once, and keep it in a cache. `simd` shows how a pattern is used.
//!
//! This reader never reports an error. It stops before a line that it cannot
//! take, right or wrong, and leaves that line to the everyday scanner.

use super::cpu::Native;
use super::field::{Field, NOT_ALLOWED};
use super::portable::Portable;
use super::simd::{GROUP, LONGEST_LINE, MOST_DIGITS, MOST_FIELDS, Pattern, Simd, Values, ZERO};
use crate::input::Scanner;
use crate::input::spaces::{is_ascii_space, leading_spaces};
use crate::input::tuned_scanner::block::first;
use std::cmp::Ordering::{Equal, Less};

/// If a block holds too few line ends, the last line is looked for just past it.
const LOOK_AHEAD: usize = 64 + 1 + LONGEST_LINE;
/// The most lines that one call converts.
const MOST_LINES: usize = 256;
/// Working out patterns is slow, so it has a budget. Each converted line adds 1 to
/// the budget, and each cache miss costs this much.
const MISS_COST: usize = 16;
const FULL_BUDGET: usize = 64 * MISS_COST;
const SLOT_BITS: u32 = 8;
const SLOTS: usize = 1 << SLOT_BITS;

pub struct RecordLines<'a, S> {
    simd: S,
    fields: &'a [Field],
    /// The fields' `low`, `high` and `base`, once for each line of a group.
    limits: [[Values; GROUP]; 3],
    /// The cache, indexed by a hash of where a line has its spaces. A pattern checks
    /// every byte of the line, so a hash collision cannot give a wrong result.
    patterns: Vec<Pattern>,
    values: [Values; MOST_LINES],
    budget: usize,
}

// This is not generic, so it is compiled once, and not again in each crate that reads records.
impl RecordLines<'_, Native> {
    /// Reads up to `wanted` lines from `input`. Also says whether the caller should
    /// back off, because the lines that follow do not suit this reader.
    #[inline(never)]
    pub fn read(&mut self, input: &mut Scanner, wanted: usize) -> (&[Values], bool) {
        self.simd.run(
            #[inline(always)]
            move || self.read_with_vectors(input, wanted),
        )
    }
}

impl<'a, S: Simd> RecordLines<'a, S> {
    /// Gives no reader if there are more fields than it can take.
    pub fn new(simd: S, fields: &'a [Field]) -> Option<Self> {
        if fields.len() > MOST_FIELDS {
            return None;
        }
        let mut limits = [[0; MOST_FIELDS]; 3];
        let mut example = [b'\n'; LONGEST_LINE];
        for (i, field) in fields.iter().enumerate() {
            for (values, limit) in limits.iter_mut().zip([field.low, field.high, field.base]) {
                values[i] = limit;
            }
            example[2 * i..][..2].copy_from_slice(b"0 ");
        }
        let limits = limits.map(|values| [values; GROUP]);
        let patterns = vec![Pattern::of_line(&example, fields)?; SLOTS];
        let values = [[0; MOST_FIELDS]; MOST_LINES];
        Some(RecordLines { simd, fields, limits, patterns, values, budget: FULL_BUDGET })
    }

    #[inline(always)]
    fn read_with_vectors(&mut self, input: &mut Scanner, wanted: usize) -> (&[Values], bool) {
        let indent = leading_spaces(input.unread());
        let mut rest = &input.unread()[indent..];
        let (count, has_missed) = self.convert_groups(&mut rest, wanted);
        self.budget = FULL_BUDGET.min(self.budget + count);
        let must_back_off = has_missed && !(self.budget >= MISS_COST && self.cache_patterns(rest));
        if has_missed {
            // When the caller comes back from backing off, we can afford one more miss.
            self.budget = if must_back_off { MISS_COST } else { self.budget - MISS_COST };
        }
        if !self.apply_limits(count) {
            return (&[], true);
        }
        for (i, field) in self.fields.iter().enumerate() {
            if let Some(indices) = &field.letters {
                for values in &mut self.values[..count] {
                    values[i] = indices[values[i] as usize % indices.len()].into();
                    if values[i] == u32::from(NOT_ALLOWED) {
                        return (&[], true);
                    }
                }
            }
        }
        if count > 0 {
            input.take_lines(indent, input.unread().len() - indent - rest.len(), count);
        }
        (&self.values[..count], must_back_off)
    }

    /// Converts groups of lines into `values`, and moves `text` past them. Gives the
    /// number of lines, and whether it stopped at a line that failed the checks.
    #[inline(always)]
    fn convert_groups(&mut self, text: &mut &[u8], wanted: usize) -> (usize, bool) {
        let simd = self.simd;
        let patterns = &self.patterns[..SLOTS];
        let mut count = 0;
        for group in self.values[..wanted.min(MOST_LINES)].chunks_exact_mut(GROUP) {
            if text.len() < LOOK_AHEAD {
                break;
            }
            let window: &[u8; LOOK_AHEAD] = first(text);
            let (starts, slots) = split(simd, window);
            let line = |i: usize| (first(&window[starts[i]..]), &patterns[slots[i]]);
            match simd.convert([line(0), line(1), line(2), line(3)]) {
                Some(numbers) => group.copy_from_slice(&numbers),
                None => return (count, true),
            }
            count += GROUP;
            *text = &text[starts[GROUP]..];
        }
        (count, false)
    }

    /// Subtracts the bases from the first `count` lines, and says whether all were in range.
    /// The loops have no branch, so the compiler uses vector instructions for them too.
    #[inline(always)]
    fn apply_limits(&mut self, count: usize) -> bool {
        let [low, high, base] = self.limits;
        let mut excess = [[0; MOST_FIELDS]; GROUP];
        for group in self.values[..count].chunks_exact_mut(GROUP) {
            for i in 0..GROUP {
                for j in 0..MOST_FIELDS {
                    let number = group[i][j];
                    excess[i][j] |= low[i][j].saturating_sub(number);
                    excess[i][j] |= number.saturating_sub(high[i][j]);
                    group[i][j] = number.wrapping_sub(base[i][j]);
                }
            }
        }
        excess == [[0; MOST_FIELDS]; GROUP]
    }

    /// Stores the patterns of the group that starts `text`, and says whether each line has one.
    #[cold]
    fn cache_patterns(&mut self, text: &[u8]) -> bool {
        let (starts, slots) = split(Portable, text);
        for i in 0..GROUP {
            match Pattern::of_line(&text[starts[i]..], self.fields) {
                Some(pattern) => self.patterns[slots[i]] = pattern,
                None => return false,
            }
        }
        true
    }
}

/// Gives where each line of a group starts, and where the next group does. Also gives
/// the cache slot of each line.
#[inline(always)]
fn split(simd: impl Simd, text: &[u8]) -> ([usize; GROUP + 1], [usize; GROUP]) {
    // With this factor, the patterns of three short numbers get different slots.
    const HASH_FACTOR: u32 = 0x9ee2_3e53;
    let mut ends = simd.compare(first(text), Equal, b'\n');
    let spaces = simd.compare(first(text), Less, b'!');
    let mut starts = [0; GROUP + 1];
    let mut slots = [0; GROUP];
    for i in 0..GROUP {
        let up_to_its_end = ends ^ ends.wrapping_sub(1);
        let spaces = (spaces & up_to_its_end) >> (starts[i] % 64);
        slots[i] = ((spaces as u32).wrapping_mul(HASH_FACTOR) >> (32 - SLOT_BITS)) as usize;
        starts[i + 1] = ends.trailing_zeros() as usize + 1;
        ends &= ends.wrapping_sub(1);
    }
    (starts, slots)
}

impl Pattern {
    /// The pattern of the line that starts `text`, if it is short and has a token for each field.
    fn of_line(text: &[u8], fields: &[Field]) -> Option<Pattern> {
        let line = &text[..=text[..LONGEST_LINE].iter().position(|&byte| byte == b'\n')?];
        // A CR anywhere but just before the LF would end a line of its own.
        if line[..line.len().saturating_sub(2)].contains(&b'\r') {
            return None;
        }
        // White space must be exactly as it is here. Past the line's end, any byte is allowed.
        let mut expected = [0; LONGEST_LINE];
        let mut leeway = [u8::MAX; LONGEST_LINE];
        expected[..line.len()].copy_from_slice(line);
        leeway[..line.len()].fill(0);
        let mut sources = [[ZERO; MOST_DIGITS]; MOST_FIELDS];
        let mut at = 0;
        let run = |at: usize, of_spaces: bool| {
            line[at..].iter().take_while(|&&byte| is_ascii_space(byte) == of_spaces).count()
        };
        for (sources, field) in sources.iter_mut().zip(fields) {
            // We treat a letter as a number of one digit, whose value is its ASCII code.
            // Afterwards we look up the letter's index.
            let (lowest, most_above, longest) = match field.letters {
                None => (b'0', 9, MOST_DIGITS),
                Some(_) => (0, 127, 1),
            };
            at += run(at, true);
            let length = Some(run(at, false)).filter(|length| (1..=longest).contains(length))?;
            for source in sources[..length].iter_mut().rev() {
                *source = at as u8;
                expected[at] = lowest;
                leeway[at] = most_above;
                at += 1;
            }
        }
        (at + run(at, true) == line.len()).then_some(Pattern { expected, leeway, sources })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::LAYOUTS;

    fn takes_ordinary_layouts(simd: impl Simd) {
        let fields = [
            Field::index("a city", 300),
            Field::letter("a class", b"EF"),
            Field::int("a score", 1..=u32::MAX),
        ];
        for layout in &LAYOUTS[..5] {
            let name = layout.name;
            let text = layout.apply(&"27 f 300\n300 E 5\n".repeat(100));
            let mut input = Scanner::new(&text[..]);
            assert!(!input.at_end().unwrap());
            let mut lines = RecordLines::new(simd, &fields).unwrap();
            // The first try caches the patterns. An indent needs one more try.
            let mut taken = Vec::new();
            for _ in 0..3 {
                let (records, must_back_off) =
                    lines.read_with_vectors(&mut input, 100 - taken.len());
                assert!(!must_back_off, "{name}");
                taken.extend_from_slice(records);
            }
            assert_eq!(taken, [[26, 1, 300, 0], [299, 0, 5, 0]].repeat(50), "{name}");
        }
    }

    #[test]
    fn ordinary_layouts_are_taken_line_by_line() {
        takes_ordinary_layouts(Portable);
        Native::detect().into_iter().for_each(takes_ordinary_layouts);
    }
}
