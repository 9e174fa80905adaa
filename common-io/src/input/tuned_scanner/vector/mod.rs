//! The three operations of the everyday scanner that work on many bytes at once.
//!
//! Every x86-64 processor has SSE2, so nothing is chosen at run time, and all can be inlined.
//! Other processors use `portable`. Read that file to see exactly what each operation does.

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable;
#[cfg(target_arch = "x86_64")]
mod sse2;

#[cfg(not(target_arch = "x86_64"))]
pub use self::portable::{ascii_spaces, digits, equal};
#[cfg(target_arch = "x86_64")]
pub use self::sse2::{ascii_spaces, digits, equal};

#[cfg(test)]
mod tests {
    use super::portable;
    use crate::input::tuned_scanner::block::BLOCK;
    use fastrand::Rng;

    #[test]
    fn both_twins_mark_every_byte_in_every_place() {
        for (at, byte) in itertools::iproduct!(0..BLOCK, 0..=255_u8) {
            let mut block = [b'a'; BLOCK];
            block[at] = byte;
            let is_space = b" \t\n\x0b\x0c\r".contains(&byte);
            let spaces = (u64::from(is_space) << at, is_space || (b'!'..=127).contains(&byte));
            assert_eq!([super::ascii_spaces(&block), portable::ascii_spaces(&block)], [spaces; 2]);
            let equal = if byte == b'a' { !0 } else { 1 << at };
            assert_eq!([super::equal(&block, byte), portable::equal(&block, byte)], [equal; 2]);
        }
    }

    #[test]
    fn both_twins_convert_digits_as_parse_does() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..100_000 {
            let mut bytes = [(); 16].map(|()| rng.u8(b'0'..=b'9'));
            bytes[rng.usize(..16)] = [b'/', b':', b'9', rng.u8(..)][rng.usize(..4)];
            let count = rng.usize(..=16);
            let expected = format!("0{}", bytes[16 - count..].escape_ascii()).parse().ok();
            let both = [super::digits(&bytes, count), portable::digits(&bytes, count)];
            assert_eq!(both, [expected; 2], "{count} of {}", bytes.escape_ascii());
        }
    }
}
