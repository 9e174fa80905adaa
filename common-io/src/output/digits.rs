//! Writing a number as text.
//!
//! `write!` makes several indirect calls for each number, and finds its digits one pair after
//! another. We write straight into a buffer, and take four digits at a time from a table.

/// One number touches at most this many bytes: a sign, 20 digits and the byte after them.
const LONGEST: usize = 32;
/// We split a number into groups of eight digits, which are below this.
const GROUP_END: u64 = 100_000_000;
const EIGHT_ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// The four digits of each number below 10,000. The lowest byte has the first digit.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] =
            (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        n += 1;
    }
    table
};

/// Appends a number that is `size` away from 0, and then the byte `after`.
#[inline(always)]
pub fn push_integer(text: &mut Vec<u8>, is_negative: bool, size: u64, after: u8) {
    let start = text.len();
    // If the number has no sign, its first digit overwrites the first of these.
    text.extend_from_slice(&[b'-'; LONGEST]);
    let room = &mut text[start..][..LONGEST];
    let mut end = usize::from(is_negative);
    let high = size / GROUP_END;
    if high == 0 {
        end = put_first(room, end, eight_digits(size));
    } else {
        if high < 10_000 {
            end = put_first(room, end, last_four_digits(high));
        } else if high < GROUP_END {
            end = put_first(room, end, eight_digits(high));
        } else {
            end = put_first(room, end, last_four_digits(high / GROUP_END));
            end = put(room, end, eight_digits(high % GROUP_END), 8);
        }
        end = put(room, end, eight_digits(size % GROUP_END), 8);
    }
    room[end] = after;
    text.truncate(start + end + 1);
}

/// Appends `number`, rounded to that many `places`, and a line end. It leaves to the standard
/// library what is huge or tiny or lies halfway between two results, and then gives `false`.
#[inline]
pub fn push_decimal(text: &mut Vec<u8>, number: f64, places: u32) -> bool {
    // The size of a normal `f64` is exactly `mantissa / 2^shift`.
    let bits = number.abs().to_bits();
    let mantissa = (bits % (1 << 52)) | (1 << 52);
    let shift = 1075_u64.wrapping_sub(bits >> 52);
    if !(1..=18).contains(&places) || !(1..128).contains(&shift) {
        return false;
    }
    let unit = 10_u64.pow(places);
    // To round is to add a half, and then to round down.
    let scaled = u128::from(mantissa) * u128::from(unit) + (1 << (shift - 1));
    let rounded = scaled >> shift;
    if rounded << shift == scaled || rounded > u64::MAX.into() {
        return false;
    }
    push_integer(text, number < 0.0, rounded as u64 / unit, b'.');
    // A leading 1 keeps the zeros after the point. It replaces the point, which we then put back.
    let point = text.len() - 1;
    text.truncate(point);
    push_integer(text, false, unit + rounded as u64 % unit, b'\n');
    text[point] = b'.';
    true
}

/// The digits of a `group` below 10^8, with leading zeros. The lowest byte has the first.
#[inline(always)]
fn eight_digits(group: u64) -> u64 {
    let group = group as u32;
    u64::from(FOUR_DIGITS[(group / 10_000) as usize]) | last_four_digits((group % 10_000).into())
}

/// The same for a `group` below 10,000.
#[inline(always)]
fn last_four_digits(group: u64) -> u64 {
    u64::from(FOUR_DIGITS[group as usize]) << 32
}

/// Like `put`, for a number's first group, whose leading zeros are left out.
#[inline(always)]
fn put_first(room: &mut [u8], at: usize, digits: u64) -> usize {
    // The last digit always stays, so that 0 is printed too.
    let zeros = (digits | (1 << 56)).trailing_zeros() as usize / 8;
    put(room, at, digits >> (8 * zeros), 8 - zeros)
}

/// Writes the lowest `count` of `digits`, and gives their end. To copy all eight bytes is
/// quicker than to copy fewer, and what follows overwrites the spare ones.
#[inline(always)]
fn put(room: &mut [u8], at: usize, digits: u64, count: usize) -> usize {
    room[at..at + 8].copy_from_slice(&(digits | EIGHT_ZEROS).to_le_bytes());
    at + count
}

#[cfg(test)]
mod tests {
    use super::{push_decimal, push_integer};

    #[test]
    fn an_integer_is_printed_as_the_standard_library_prints_it() {
        let mut rng = fastrand::Rng::with_seed(1);
        let powers = (1..=19).map(|exponent| 10_u64.pow(exponent));
        let mut sizes: Vec<u64> = powers.flat_map(|power| power - 2..=power + 2).collect();
        sizes.extend((0..20_000).map(|_| rng.u64(..) >> rng.u32(..64)).chain(0..20_000));
        for size in sizes.into_iter().chain([u64::MAX]) {
            let mut text = Vec::new();
            push_integer(&mut text, false, size, b' ');
            push_integer(&mut text, true, size, b'\n');
            assert_eq!(String::from_utf8(text).unwrap(), format!("{size} -{size}\n"));
        }
    }

    #[test]
    fn a_decimal_is_printed_as_the_standard_library_prints_it_or_not_at_all() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut printed = 0;
        for _ in 0..200_000 {
            let number = match rng.usize(..4) {
                0 => f64::from_bits(rng.u64(..)),
                // Many of these lie halfway between two results.
                1 => f64::from(rng.i32(-9999..9999)) / 1024.0,
                2 => f64::from(rng.i32(..)) / 1e6,
                _ => (rng.f64() - 0.5) * 10_f64.powi(rng.i32(-25..20)),
            };
            let places = rng.usize(..=20);
            let mut text = Vec::new();
            let is_printed = push_decimal(&mut text, number, places as u32);
            let expected = if is_printed { format!("{number:.places$}\n") } else { String::new() };
            assert_eq!(String::from_utf8(text).unwrap(), expected);
            printed += usize::from(is_printed);
        }
        assert!(printed > 100_000, "{printed}");
    }
}
