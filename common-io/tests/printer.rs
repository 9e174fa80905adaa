//! The printer against `to_string`.

use common_io::Printer;
use itertools::Itertools;
use std::io::{self, ErrorKind, Write};

fn printed(print: impl FnOnce(&mut Printer) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    print(&mut Printer::new(&mut text)).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_type_is_printed_around_each_power_of_ten_and_at_its_ends() {
    let mut rng = fastrand::Rng::with_seed(1);
    let powers = (0..=38).map(|exponent| 10_i128.pow(exponent));
    let mut sizes = powers.flat_map(|power| power - 2..=power + 2).collect_vec();
    sizes.extend((0..20_000).map(|_| i128::from(rng.u64(..) >> rng.u32(..64))).chain(0..20_000));
    macro_rules! check {
        ($($int:ident)*) => {$(
            let signed = sizes.iter().flat_map(|&size| [size, -size]);
            let fitting = signed.filter_map(|number| $int::try_from(number).ok());
            let numbers = fitting.chain([$int::MIN, $int::MAX]).collect_vec();
            let lines = printed(|output| numbers.iter().try_for_each(|&n| output.int(n, b'\n')));
            for (line, number) in lines.lines().zip_eq(&numbers) {
                assert_eq!(line, number.to_string());
            }
            assert!(printed(|output| output.ints(&numbers)) == numbers.iter().join(" ") + "\n");
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn numbers_and_text_keep_their_order_across_the_end_of_the_buffer() {
    for length in (65_460..65_540).chain([0, 200_000]) {
        let start = "x".repeat(length);
        let text = printed(|output| {
            write!(output, "{start}")?;
            output.int(i64::MIN, b',')?;
            output.ints(&[u64::MAX, 0])?;
            output.ints(&[u128::MAX])?;
            output.ints(&[0; 0])?;
            write!(output, "end")
        });
        assert!(
            text == format!("{start}{},{} 0\n{}\n\nend", i64::MIN, u64::MAX, u128::MAX),
            "{length}"
        );
    }
}

#[test]
fn a_full_disk_or_a_closed_pipe_is_an_error() {
    let mut small = &mut [0_u8; 2][..];
    let mut output = Printer::new(&mut small);
    output.int(123, b'\n').unwrap();
    assert_eq!(output.flush().unwrap_err().kind(), ErrorKind::WriteZero);

    let (_, mut closed) = io::pipe().unwrap();
    let error = Printer::new(&mut closed).ints(&[7; 100_000]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BrokenPipe);
}
