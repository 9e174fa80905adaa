//! Converting the short decimals of a batch, such as `-12.375`, four at a time.
//!
//! We write such a decimal as a division of two whole numbers: 123750 / -10000. Both are
//! exact in an `f64`, and a division rounds its result correctly. So we get the same bits
//! as `parse`. This is known as Clinger's fast path.
//!
//! ```text
//! bytes      5 7 3 . 2 1 - _    the token backwards, as in `digits`; _ is a space
//! integer    0 0 0 0 2 1 0 0    120000, since the point takes one place
//! fraction   5 7 3 0 0 0 0 0    375, which we multiply by 10 to fill that place
//! point      0 0 0 1 0 0 0 0    1000, which we multiply by 10 too
//! ```

use super::buffer::Buffer;
use super::digits::{TAIL, below_first, places_for_a_sign, reversed};
use crate::tuned::cpu::first;
use crate::tuned::simd::{LANES, Simd, Vector, each_byte};

impl Buffer<'_> {
    /// Reads the next token, if the batch has it as a decimal.
    #[inline(always)]
    pub fn batched_decimal(&mut self) -> Option<f64> {
        let end = self.batch.end_of_token_at(self.next)?;
        let number = *self.batch.decimals.get(self.batch.next).filter(|number| !number.is_nan())?;
        self.batch.skip_one();
        self.take_until(end);
        Some(number)
    }

    /// Makes a batch if there is none, and converts its decimals.
    #[inline(never)]
    pub fn prepare_decimals(&mut self) {
        let is_needed = self.prepare_batch(1) && self.batch.decimals.is_empty();
        if let Some(simd) = self.cpu.simd.filter(|_| is_needed) {
            let mut decimals = std::mem::take(&mut self.batch.decimals);
            simd.run(
                #[inline(always)]
                || {
                    for ends in self.batch.ends().chunks_exact(LANES) {
                        decimals.extend(Self::four_decimals(simd, &self.bytes, first(ends)));
                    }
                },
            );
            self.batch.decimals = decimals;
        }
    }

    /// Converts the tokens of `text` that have these `ends`. A token must have under 16 bytes: perhaps
    /// a minus, then digits with at most one point among them, and last a digit. Any other token
    /// gives NaN, though it may be a number.
    ///
    /// The dividend is then an even number below 10^16, so it is exact in an `f64`.
    #[inline(always)]
    fn four_decimals<S: Simd>(simd: S, text: &[u8], ends: &[u32; LANES]) -> [f64; LANES] {
        let last_bytes = |lane: usize| &text[ends[lane] as usize - 2 * TAIL..ends[lane] as usize];
        let load = |at: usize| {
            let lane = |lane: usize| u64::from_le_bytes(*first(&last_bytes(lane)[at..]));
            [lane(0), lane(1), lane(2), lane(3)]
        };
        let words = [load(TAIL), load(0)];
        let each = |byte: u8| simd.splat(each_byte(byte));
        // These two are all ones in the lanes where we have not yet met a space, or a point.
        let mut lacks_space = each(0xff);
        let mut lacks_point = each(0xff);
        let [mut dividend, mut divisor, mut minus, mut faults] = [each(0); 4];
        for (word, weight) in [(0, 1), (1, 100_000_000)] {
            let bytes = reversed(simd, words[word]);
            let token = below_first(simd.space_bytes(bytes), &mut lacks_space);
            let sign =
                bytes.equal_bytes(each(b'-')).and(token).and(places_for_a_sign(simd, &words, word));
            let last_byte = simd.splat(if word == 0 { 0xff } else { 0 });
            let points = bytes.equal_bytes(each(b'.')).and(token).without(last_byte);
            let digits = bytes.xor(each(b'0')).and(token).without(sign.or(points));
            let point_bits = points.and(each(1));
            // Subtracting 1 clears the bit of the first point. Any bit that is left is a second point.
            let second_point = point_bits.plus(lacks_point).and(point_bits);
            let fraction = digits.and(below_first(points, &mut lacks_point));
            let value = digits.xor(fraction).decimal().plus(fraction.decimal().times(10));
            dividend = dividend.plus(value.times(weight));
            divisor = divisor.plus(point_bits.decimal().times(10 * weight));
            minus = minus.or(sign);
            faults = faults.or(second_point).or(digits.saturating_sub(each(9)));
        }
        // Without a point, all digits have counted as the fraction.
        divisor = divisor.or(simd.splat(10).and(lacks_point));
        // The divisor gets the sign, in the way that `digits` explains. So -0.0 keeps its sign too.
        let is_positive = minus.zero_lanes();
        divisor = is_positive.minus(divisor.xor(is_positive));
        // A wrong token gets 0 / 0, which is NaN.
        let is_right = faults.or(lacks_space).zero_lanes();
        let dividends = dividend.and(is_right).lanes();
        let divisors = divisor.and(is_right).lanes();
        let quotient = |lane: usize| dividends[lane] as i64 as f64 / divisors[lane] as i64 as f64;
        [quotient(0), quotient(1), quotient(2), quotient(3)]
    }
}

#[cfg(test)]
mod tests {
    use super::Buffer;
    use crate::tuned::simd::{Native, Portable, Simd};
    use fastrand::Rng;

    fn has_the_bits_of_parse(simd: impl Simd) {
        let mut rng = Rng::with_seed(1);
        for _ in 0..40_000 {
            let mut token: Vec<u8> = (0..rng.usize(..=17)).map(|_| rng.u8(b'0'..=b'9')).collect();
            token.splice(..0, rng.choice(["", "", "-", "+"]).unwrap().bytes());
            for _ in 0..rng.usize(..3) {
                let odd = [b'.', b'.', b'.', b'-', rng.u8(b'!'..)];
                token.insert(rng.usize(..=token.len()), rng.choice(odd).unwrap());
            }
            let token = String::from_utf8_lossy(if token.is_empty() { b"-0.0" } else { &token });
            let is_short =
                token.len() < 16 && !token.contains(['e', 'E', '+']) && !token.ends_with('.');
            let expected = token.parse::<f64>().ok().filter(|_| is_short);
            let text = format!("-9.9 99999999.9 -9.9 {token}");
            let got = Buffer::four_decimals(simd, text.as_bytes(), &[text.len() as u32; 4]);
            let bits = got.map(|number| (!number.is_nan()).then(|| number.to_bits()));
            assert_eq!(bits, [expected.map(f64::to_bits); 4], "{token}");
        }
    }

    #[test]
    fn every_back_end_converts_short_decimals_to_the_bits_of_parse() {
        has_the_bits_of_parse(Portable);
        Native::detect().into_iter().for_each(has_the_bits_of_parse);
    }

    #[test]
    fn a_list_of_decimals_is_read_from_the_batch() {
        let text = "-12.375 ".repeat(1000);
        let mut input = crate::Scanner::new(text.as_bytes());
        let mut batched = 0;
        for _ in 0..1000 {
            let number = input.buffer.batched_decimal();
            batched += usize::from(number.is_some());
            assert_eq!(number.unwrap_or_else(|| input.float("x", ..).unwrap()), -12.375);
        }
        assert_eq!(batched > 950, Native::detect().is_some(), "{batched}");
    }
}
