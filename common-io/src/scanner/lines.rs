//! Converting whole lines with AVX2. The portable twin is `Scanner::field`.
#![allow(unsafe_code)]

use super::{Cpu, Field, buffer::Buffer};
use std::cmp::Ordering::{Equal, Less};

/// One number for each of up to four fields.
type Four = [u32; 4];

/// What each of a line's first 16 bytes must be, and where its digits belong.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Layout {
    /// Byte `i` is from `lowest[i]` to `lowest[i] + span[i]`.
    lowest: [u8; 16],
    span: [u8; 16],
    /// For each field, the places of eight digits. 128 stands for a zero.
    places: [u8; 32],
}

/// Token by token, each start waits for the length of the token before. So we
/// find the spaces and line ends in 64 bytes at once. Where a line has its
/// spaces tells its layout, and a known layout converts it in a few vector
/// steps. Any other line, right or wrong, is left to the twin.
pub struct Lines<'a> {
    fields: &'a [Field],
    /// The fields' `low`, `high` and `base`.
    ranges: [Four; 3],
    /// The layouts met so far, by the slots that `split` gives.
    layouts: Vec<Layout>,
    batch: [Four; 128],
}

impl<'a> Lines<'a> {
    pub fn new(cpu: Cpu, fields: &'a [Field]) -> Option<Self> {
        (cpu.avx2 && fields.len() <= 4).then_some(())?;
        let (mut ranges, mut line) = ([[0; 4]; 3], [b'\n'; 16]);
        for (i, field) in fields.iter().enumerate() {
            [ranges[0][i], ranges[1][i], ranges[2][i]] = [field.low, field.high, field.base];
            [line[2 * i], line[2 * i + 1]] = *b"0 ";
        }
        // A layout checks the line for itself, so any may stand in any slot.
        let layouts = vec![Layout::of(&line, fields)?; 256];
        Some(Lines { fields, ranges, layouts, batch: [[0; 4]; 128] })
    }

    /// Takes up to `wanted` lines from `buffer`.
    #[inline(always)]
    pub fn take(&mut self, cpu: Cpu, buffer: &mut Buffer, wanted: usize) -> &[Four] {
        buffer.skip_usual_space();
        let (layouts, ranges) = (&mut self.layouts[..256], self.ranges);
        let (mut count, mut rest) = (0, buffer.unread());
        while count + 4 <= wanted.min(128) && rest.len() > 80 {
            let (starts, slots) = split(cpu, rest);
            let line = |i: usize| (&rest[starts[i]..starts[i] + 16], &layouts[slots[i]]);
            if let Some(values) = convert(cpu, [line(0), line(1), line(2), line(3)], ranges) {
                self.batch[count..count + 4].copy_from_slice(&values);
                (count, rest) = (count + 4, &rest[starts[4]..]);
            } else {
                layouts[slots[0]] = Layout::of(rest, self.fields).unwrap_or(layouts[slots[0]]);
                break;
            }
        }
        for (i, field) in self.fields.iter().enumerate() {
            if let Some(indices) = &field.letters {
                for values in &mut self.batch[..count] {
                    values[i] = indices[values[i] as usize % 32].into();
                    if values[i] == 255 {
                        return &[];
                    }
                }
            }
        }
        (buffer.next, buffer.line) = (buffer.end - rest.len(), buffer.line + count as u64);
        &self.batch[..count]
    }
}

/// Where five lines start, and a hash of the spaces in the first four. Its
/// factor keeps the layouts of three short numbers apart; a clash only costs time.
#[inline(always)]
fn split(cpu: Cpu, text: &[u8]) -> ([usize; 5], [usize; 4]) {
    let (mut ends, spaces) = (cpu.compare(text, Equal, b'\n'), cpu.compare(text, Less, b'!'));
    let (mut starts, mut slots) = ([0; 5], [0; 4]);
    for i in 0..4 {
        let spaces = (spaces & (ends ^ ends.wrapping_sub(1))) >> (starts[i] % 64);
        slots[i] = ((spaces as u32).wrapping_mul(0x9ee2_3e53) >> 24) as usize;
        starts[i + 1] = ends.trailing_zeros() as usize + 1;
        ends &= ends.wrapping_sub(1);
    }
    (starts, slots)
}

impl Layout {
    /// The layout of the line that starts `text`, if it has these fields, one
    /// space or tab apart, and ends within 16 bytes.
    #[cold]
    fn of(text: &[u8], fields: &[Field]) -> Option<Layout> {
        let (mut lowest, mut span, mut places) = ([0; 16], [255; 16], [128; 32]);
        let line = &text[..=text[..16].iter().position(|&byte| byte == b'\n')?];
        lowest[..line.len()].copy_from_slice(line);
        span[..line.len()].fill(0);
        let mut at = 0;
        for (places, field) in places.chunks_mut(8).zip(fields) {
            let (bytes, most) = field.letters.map_or(((b'0', 9), 8), |_| ((b'@', 63), 1));
            let length = line[at..].iter().take_while(|&&byte| byte > b' ').count();
            (1..=most).contains(&length).then_some(())?;
            for place in &mut places[8 - length..] {
                (*place, (lowest[at], span[at])) = (at as u8, bytes);
                at += 1;
            }
            at += usize::from(matches!(line[at], b' ' | b'\t'));
        }
        matches!(&line[at..], b"\n" | b"\r\n").then_some(Layout { lowest, span, places })
    }
}

/// The values of four lines, if all fit their layouts and their ranges.
#[inline(always)]
fn convert(cpu: Cpu, lines: [(&[u8], &Layout); 4], ranges: [Four; 3]) -> Option<[Four; 4]> {
    #[cfg(target_arch = "x86_64")]
    if cpu.avx2 {
        use std::{arch::x86_64::*, mem::transmute as cast};
        // SAFETY: `detect` has seen AVX2, and each cast is between plain bytes of one size.
        #[allow(clippy::missing_transmute_annotations)]
        unsafe {
            let (mut misfits, mut fours) = (_mm_setzero_si128(), [_mm256_setzero_si256(); 4]);
            for (fours, &(line, layout)) in fours.iter_mut().zip(&lines) {
                let line: [u8; 16] = line.try_into().ok()?;
                let digits = _mm_sub_epi8(cast(line), cast(layout.lowest));
                misfits = _mm_or_si128(misfits, _mm_subs_epu8(digits, cast(layout.span)));
                let digits = _mm256_shuffle_epi8(cast([digits; 2]), cast(layout.places));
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
