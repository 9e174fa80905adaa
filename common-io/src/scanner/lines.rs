//! Converting short lines whole, with AVX2. It only reads ahead of `Scanner::field`,
//! its portable twin: any other line, right or wrong, is left to others.
//!
//! In a long list few lines differ in where their spaces are. So we learn each
//! such layout once, and it converts a line in a few vector steps:
//!
//! ```text
//! line      2 7 _ 3 0 0 _ 5 /       _ is a space, and / the line end
//! lowest    0 0 _ 0 0 0 _ 0 /       taken off, it leaves 2 7 0 3 0 0 0 5 0,
//! span      9 9 0 9 9 9 0 9 0       which this must cover
//! sources   ......01 .....345 .......7
//! digits    00000027 00000300 00000005
//! ```
#![allow(unsafe_code)]

use super::Cpu;
use super::buffer::Buffer;
use super::field::{CASE_GAP, Field, NOT_ALLOWED};
use super::spaces::{is_space, leading_spaces};
use std::cmp::Ordering::{Equal, Less};

const LONGEST_LINE: usize = 16;
const MOST_FIELDS: usize = 4;
const MOST_DIGITS: usize = 8;
/// The lines converted together. At their longest they fill one block of 64 bytes.
const GROUP: usize = 4;
/// If a block holds too few line ends, the last line is looked for just past it.
const LOOK_AHEAD: usize = 64 + 1 + LONGEST_LINE;
const MOST_LINES: usize = 256;
/// Learning is slow, so each line taken earns patience, and each lesson uses some up.
const LESSON: usize = 16;
const MOST_PATIENCE: usize = 64 * LESSON;
const SLOT_BITS: u32 = 8;
const SLOTS: usize = 1 << SLOT_BITS;
/// As a source, a byte with its top bit set gives a zero.
const ZERO: u8 = 0x80;

/// One number for each field.
type Values = [u32; MOST_FIELDS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Layout {
    /// Byte `i` is from `lowest[i]` to `lowest[i] + span[i]`.
    lowest: [u8; LONGEST_LINE],
    span: [u8; LONGEST_LINE],
    /// For each digit of each field, where in the line it stands.
    sources: [u8; MOST_FIELDS * MOST_DIGITS],
}

pub struct Lines<'a> {
    fields: &'a [Field],
    /// The fields' `low`, `high` and `base`.
    ranges: [Values; 3],
    /// By a hash of a line's spaces. A layout checks the line for itself, so any may stand in any slot.
    layouts: Vec<Layout>,
    values: [Values; MOST_LINES],
    patience: usize,
}

impl<'a> Lines<'a> {
    pub fn for_fields(cpu: Cpu, fields: &'a [Field]) -> Option<Self> {
        if !cpu.avx2 || fields.len() > MOST_FIELDS {
            return None;
        }
        let (mut ranges, mut example) = ([[0; MOST_FIELDS]; 3], [b'\n'; LONGEST_LINE]);
        for (i, field) in fields.iter().enumerate() {
            [ranges[0][i], ranges[1][i], ranges[2][i]] = [field.low, field.high, field.base];
            [example[2 * i], example[2 * i + 1]] = *b"0 ";
        }
        let layouts = vec![Layout::of_line(&example, fields)?; SLOTS];
        Some(Lines {
            fields,
            ranges,
            layouts,
            values: [[0; MOST_FIELDS]; MOST_LINES],
            patience: MOST_PATIENCE,
        })
    }

    /// Takes up to `wanted` lines from `buffer`. Also says whether it has met one that it cannot take.
    #[inline(always)]
    pub fn take_lines(
        &mut self,
        cpu: Cpu,
        buffer: &mut Buffer,
        wanted: usize,
    ) -> (&[Values], bool) {
        let (layouts, ranges) = (&mut self.layouts[..SLOTS], self.ranges);
        let indent = leading_spaces(cpu, buffer.unread());
        let mut rest = &buffer.unread()[indent..];
        let (mut count, mut has_failed) = (0, false);
        for group in self.values[..wanted.min(MOST_LINES)].chunks_exact_mut(GROUP) {
            if rest.len() < LOOK_AHEAD {
                break;
            }
            let (starts, slots) = split(cpu, rest);
            let line = |i: usize| (&rest[starts[i]..starts[i] + LONGEST_LINE], &layouts[slots[i]]);
            match convert_group(cpu, [line(0), line(1), line(2), line(3)], ranges) {
                Some(values) => group.copy_from_slice(&values),
                None => {
                    has_failed = true;
                    break;
                }
            }
            (count, rest) = (count + GROUP, &rest[starts[GROUP]..]);
        }
        self.patience = MOST_PATIENCE.min(self.patience + count);
        let is_stuck =
            has_failed && !(self.patience >= LESSON && learn(rest, self.fields, layouts));
        if has_failed {
            // After the rest that follows being stuck, one more lesson is due.
            self.patience = if is_stuck { LESSON } else { self.patience - LESSON };
        }
        for (i, field) in self.fields.iter().enumerate() {
            if let Some(indices) = &field.letters {
                for values in &mut self.values[..count] {
                    values[i] = indices[values[i] as usize % usize::from(CASE_GAP)].into();
                    if values[i] == NOT_ALLOWED.into() {
                        return (&[], true);
                    }
                }
            }
        }
        if count > 0 {
            buffer.pass_lines(indent..buffer.unread().len() - rest.len(), count);
        }
        (&self.values[..count], is_stuck)
    }
}

/// Where a group's lines and the one after them start, and the slot of each.
#[inline(always)]
fn split(cpu: Cpu, text: &[u8]) -> ([usize; GROUP + 1], [usize; GROUP]) {
    // It keeps the layouts of three short numbers apart. A clash only costs time.
    const HASH_FACTOR: u32 = 0x9ee2_3e53;
    let (mut ends, spaces) = (cpu.compare(text, Equal, b'\n'), cpu.compare(text, Less, b'!'));
    let (mut starts, mut slots) = ([0; GROUP + 1], [0; GROUP]);
    for i in 0..GROUP {
        let up_to_its_end = ends ^ ends.wrapping_sub(1);
        let spaces = (spaces & up_to_its_end) >> (starts[i] % 64);
        slots[i] = ((spaces as u32).wrapping_mul(HASH_FACTOR) >> (32 - SLOT_BITS)) as usize;
        starts[i + 1] = ends.trailing_zeros() as usize + 1;
        ends &= ends.wrapping_sub(1);
    }
    (starts, slots)
}

/// Stores the layouts of the group that starts `text`, and says whether each line has one.
#[cold]
fn learn(text: &[u8], fields: &[Field], layouts: &mut [Layout]) -> bool {
    let (starts, slots) = split(Cpu::PORTABLE, text);
    (0..GROUP).all(|i| {
        Layout::of_line(&text[starts[i]..], fields)
            .map(|layout| layouts[slots[i]] = layout)
            .is_some()
    })
}

impl Layout {
    /// The layout of the line that starts `text`, if it is short and has a token for each field.
    fn of_line(text: &[u8], fields: &[Field]) -> Option<Layout> {
        let line = &text[..=text[..LONGEST_LINE].iter().position(|&byte| byte == b'\n')?];
        // A CR anywhere else would end a line of its own.
        if line[..line.len().saturating_sub(2)].contains(&b'\r') {
            return None;
        }
        // Within the line each byte must be just what it is here, and past it anything goes.
        let (mut lowest, mut span) = ([0; LONGEST_LINE], [u8::MAX; LONGEST_LINE]);
        lowest[..line.len()].copy_from_slice(line);
        span[..line.len()].fill(0);
        let (mut sources, mut at) = ([ZERO; MOST_FIELDS * MOST_DIGITS], 0);
        let run = |at: usize, of_spaces: bool| {
            line[at..].iter().take_while(|&&byte| is_space(byte) == of_spaces).count()
        };
        for (sources, field) in sources.chunks_mut(MOST_DIGITS).zip(fields) {
            // A letter counts as one digit, from the 64 characters that hold both cases.
            let (bytes, longest) = match field.letters {
                None => ((b'0', 9), MOST_DIGITS),
                Some(_) => ((b'A' - 1, 2 * CASE_GAP - 1), 1),
            };
            at += run(at, true);
            let length = Some(run(at, false)).filter(|length| (1..=longest).contains(length))?;
            for source in &mut sources[MOST_DIGITS - length..] {
                (*source, (lowest[at], span[at])) = (at as u8, bytes);
                at += 1;
            }
        }
        (at + run(at, true) == line.len()).then_some(Layout { lowest, span, sources })
    }
}

/// The values of a group of lines, if all fit their layouts and their ranges.
#[inline(always)]
fn convert_group(
    cpu: Cpu,
    lines: [(&[u8], &Layout); GROUP],
    ranges: [Values; 3],
) -> Option<[Values; GROUP]> {
    #[cfg(target_arch = "x86_64")]
    if cpu.avx2 {
        use std::{arch::x86_64::*, mem::transmute as cast};
        // SAFETY: `detect` has seen AVX2, and each cast is between plain bytes of one size.
        #[allow(clippy::missing_transmute_annotations)]
        unsafe {
            let (mut misfits, mut fours) = (_mm_setzero_si128(), [_mm256_setzero_si256(); 4]);
            for (fours, &(line, layout)) in fours.iter_mut().zip(&lines) {
                let line: [u8; LONGEST_LINE] = line.try_into().ok()?;
                let digits = _mm_sub_epi8(cast(line), cast(layout.lowest));
                misfits = _mm_or_si128(misfits, _mm_subs_epu8(digits, cast(layout.span)));
                let digits = _mm256_shuffle_epi8(cast([digits; 2]), cast(layout.sources));
                // Neighbours join into pairs, pairs into fours and fours into one.
                let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((1 << 8) + 10));
                *fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32((1 << 16) + 100));
            }
            let twice = [[ranges[0]; 2], [ranges[1]; 2], [ranges[2]; 2]];
            let [low, high, base]: [__m256i; 3] = cast(twice);
            let (mut faults, mut values) = (cast([misfits; 2]), [low; 2]);
            for (values, fours) in values.iter_mut().zip(fours.chunks(2)) {
                let fours = _mm256_packus_epi32(fours[0], fours[1]);
                let two = _mm256_madd_epi16(fours, _mm256_set1_epi32((1 << 16) + 10_000));
                let two = _mm256_permute4x64_epi64(two, 0b11_01_10_00);
                // A number is in range if neither limit moves it.
                let (below, above) = (_mm256_min_epu32(two, high), _mm256_max_epu32(two, low));
                faults = _mm256_or_si256(faults, _mm256_xor_si256(below, above));
                *values = _mm256_sub_epi32(two, base);
            }
            return (_mm256_testz_si256(faults, faults) == 1).then_some(cast(values));
        }
    }
    let _ = (cpu, lines, ranges);
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scanner;
    use crate::testkit::Layout;

    #[test]
    fn ordinary_layouts_are_taken_line_by_line() {
        let fields = [
            Field::index("a city", 300),
            Field::letter("a class", b"EF"),
            Field::int("a score", 1..=9999),
        ];
        for name in ["clean", "crlf", "trailing-space", "doubled-spaces", "indented"] {
            let text = Layout::named(name).unwrap().apply(&"27 f 300\n300 E 5\n".repeat(100));
            let mut input = Scanner::new(&text[..]);
            input.buffer.skip_space().unwrap();
            let cpu = input.cpu();
            let lines = Lines::for_fields(cpu, &fields);
            assert_eq!(lines.is_some(), cpu.avx2);
            if let Some(mut lines) = lines {
                // The first try learns the layouts, and an indent is one more.
                let mut taken = Vec::new();
                for _ in 0..3 {
                    let (records, is_stuck) =
                        lines.take_lines(cpu, &mut input.buffer, 100 - taken.len());
                    assert!(!is_stuck, "{name}");
                    taken.extend_from_slice(records);
                }
                assert_eq!(taken, [[26, 1, 300, 0], [299, 0, 5, 0]].repeat(50), "{name}");
            }
        }
    }
}
