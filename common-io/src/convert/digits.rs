//! Turning four tokens into numbers at once, one in each 64-bit lane of a vector.
//!
//! We start from a token's tail: the eight bytes of text with which the token ends.
//!
//! ```text
//! tail       2 _ 1 0 2 3 4 5    _ is a space; the token is what follows the last one
//! reversed   5 4 3 2 0 1 _ 2    now byte i has the weight 10^i
//! digits     5 4 3 2 0 1 0 0    the first space, and all after it, is cleared
//! number     102345
//! ```

use crate::tuned::simd::{LANES, Simd, Vector, each_byte};

/// The length of a tail, in bytes.
pub const TAIL: usize = 8;
/// The result for a token that we cannot convert here. It may still be a number.
pub const NO_NUMBER: i64 = i64::MIN;

/// Converts the tokens of under `8 * WORDS` bytes that are digits. If `SIGNED`, a sign may
/// come first. `words[0]` has the tails, `words[1]` the eight bytes before those, and so on.
///
/// It also says whether more words, or `SIGNED`, might convert a token that failed.
#[inline(always)]
pub fn convert<S: Simd, const WORDS: usize, const SIGNED: bool>(
    simd: S,
    words: [[u64; LANES]; WORDS],
) -> ([i64; LANES], bool) {
    let zero = simd.splat(0);
    // `goes_on` is all ones in the lanes where we have not yet met the space before the token.
    let mut goes_on = simd.splat(!0);
    let mut size = zero;
    let mut minus = zero;
    let mut faults = zero;
    // Any other token is no number, so it does not ask for a slower conversion.
    let mut ends_in_digit = zero;
    for word in 0..WORDS {
        let bytes = reversed(simd, words[word]);
        let mut token = below_first(simd.space_bytes(bytes), &mut goes_on);
        if SIGNED {
            let is_minus = bytes.equal_bytes(simd.splat(each_byte(b'-')));
            let is_sign = is_minus.or(bytes.equal_bytes(simd.splat(each_byte(b'+'))));
            minus = minus.or(is_minus.and(token));
            token = token.without(is_sign.and(places_for_a_sign(simd, &words, word)));
        }
        let digits = bytes.xor(simd.splat(each_byte(b'0'))).and(token);
        faults = faults.or(digits.saturating_sub(simd.splat(each_byte(9))));
        let value = digits.decimal();
        size = size.plus(match word {
            0 => {
                ends_in_digit = faults.and(simd.splat(0xff)).zero_lanes();
                value
            }
            1 => value.times(100_000_000),
            _ => {
                // An `i64` ends a little above 922 * 10^16.
                faults = faults.or(simd.splat(921).minus(value).and(simd.splat(1 << 63)));
                // This is 10^16, in two steps that each start from a number of 32 bits.
                value.times(4_000_000).times(2_500_000_000)
            }
        });
    }
    // This negates without a branch. If `mask` is all ones, `mask - (size ^ mask)` is `size`.
    // If `mask` is 0, it is `-size`.
    let is_positive = minus.zero_lanes();
    let numbers = is_positive.minus(size.xor(is_positive));
    let is_right = faults.or(goes_on).zero_lanes();
    let [a, b, c, d] =
        numbers.and(is_right).or(simd.splat(NO_NUMBER as u64).without(is_right)).lanes();

    // A byte that is no digit may be a sign, which `SIGNED` would convert.
    let maybe_signs = if SIGNED { zero } else { faults };
    let needs_more = !goes_on.or(maybe_signs).and(ends_in_digit).is_zero();
    ([a as i64, b as i64, c as i64, d as i64], needs_more)
}

/// A mask of the bytes below the first of the `marks`, in the lanes where `goes_on` is all ones.
/// Then it clears `goes_on` in the lanes that have a mark, so that the next word gets an empty mask.
#[inline(always)]
pub fn below_first<V: Vector>(marks: V, goes_on: &mut V) -> V {
    // Subtracting 1 sets just the bits below the first mark: 11110000 - 1 = 11101111. Then we
    // clear the bits that `marks` had. To subtract, we add `goes_on`, which is -1 or 0.
    let below = marks.plus(*goes_on).without(marks);
    *goes_on = goes_on.and(marks.zero_lanes());
    below
}

/// Marks the bytes of `words[word]`, reversed, that follow a space in the text.
/// The token's last byte is left out, because a sign alone is no number.
#[inline(always)]
pub fn places_for_a_sign<S: Simd>(simd: S, words: &[[u64; LANES]], word: usize) -> S::Vector {
    // These indices move each lane down by one byte, and a lane's lowest byte to its top.
    let down = simd.broadcast(&[1, 2, 3, 4, 5, 6, 7, 128, 9, 10, 11, 12, 13, 14, 15, 128]);
    let to_top =
        simd.broadcast(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");
    let mut places = simd.space_bytes(reversed(simd, words[word])).shuffle(down);
    if let Some(&before) = words.get(word + 1) {
        places = places.or(simd.space_bytes(reversed(simd, before)).shuffle(to_top));
    }
    places.without(simd.splat(if word == 0 { 0xff } else { 0 }))
}

#[inline(always)]
pub fn reversed<S: Simd>(simd: S, lanes: [u64; LANES]) -> S::Vector {
    let order = simd.broadcast(&[7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8]);
    simd.vector(lanes).shuffle(order)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::spaces::is_space;
    use crate::tuned::simd::{Native, Portable};
    use fastrand::Rng;

    fn agrees_with_parse(simd: impl Simd) {
        let mut rng = Rng::with_seed(1);
        for _ in 0..30_000 {
            let mut text = [(); 24].map(|()| rng.u8(b'0'..=b'9'));
            for _ in 0..rng.usize(..4) {
                let any = [rng.u8(..)];
                let odd = rng.choice([&b" "[..], b" -", b"\n+", b"-", b":", b"/", &any]).unwrap();
                text[rng.usize(..=24 - odd.len())..][..odd.len()].copy_from_slice(odd);
            }
            let token = text.rsplit(|&byte| is_space(byte)).next().unwrap();
            if token.is_empty() {
                continue;
            }
            let number = String::from_utf8_lossy(token).parse::<i64>().ok();
            let number = number.filter(|number| number.unsigned_abs() < 922 * 10_u64.pow(16));
            let under = |length| [number.filter(|_| token.len() < length).unwrap_or(NO_NUMBER); 4];

            let [tails, second, third] =
                [16, 8, 0].map(|at| [u64::from_le_bytes(text[at..][..8].try_into().unwrap()); 4]);
            let shown = text.escape_ascii();
            let unsigned = |length| under(if token[0].is_ascii_digit() { length } else { 0 });
            assert_eq!(convert::<_, 3, true>(simd, [tails, second, third]).0, under(24), "{shown}");
            assert_eq!(
                convert::<_, 2, true>(simd, [tails, second]),
                (under(16), token.len() >= 16 && text[23].is_ascii_digit())
            );
            assert_eq!(convert::<_, 2, false>(simd, [tails, second]).0, unsigned(16), "{shown}");
            let (numbers, needs_more) = convert::<_, 1, false>(simd, [tails]);
            assert_eq!(numbers, unsigned(8), "{shown}");
            assert!(if token.len() == 1 || !text[23].is_ascii_digit() {
                !needs_more
            } else {
                needs_more || numbers == under(24)
            });
        }
    }

    #[test]
    fn every_back_end_converts_just_what_it_promises() {
        agrees_with_parse(Portable);
        Native::detect().into_iter().for_each(agrees_with_parse);
    }
}
