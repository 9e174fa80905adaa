//! The scanner against the standard library, however its input is cut into reads.

use crate::support::{LAYOUTS, in_pieces};
use common_io::{Chars, Cpu, Error, Field, Scanner};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::cmp::Ordering;
use std::fmt::Debug;
use std::io::{self, Read};

/// What `read` gives for `text`, which must be the same on every path.
fn on_every_path<T: Debug + PartialEq>(
    text: &[u8],
    read: impl Fn(&mut Scanner) -> common_io::Result<T>,
) -> Result<T, String> {
    let mut results = Vec::new();
    for_each_path(text, &mut |input| results.push(read(input).map_err(|it| it.to_string())));
    assert!(results.iter().all_equal(), "{results:?} for {}", text.escape_ascii());
    results.remove(0)
}

/// This is not generic, so it is compiled only once.
fn for_each_path(text: &[u8], read: &mut dyn FnMut(&mut Scanner)) {
    for (most, cpu) in iproduct!([1, 7, 200, 1 << 20], [Cpu::PORTABLE, Cpu::detect()]) {
        read(&mut Scanner::with_cpu(in_pieces(text, 1, most), cpu));
    }
}

fn second<T: TryFrom<i128> + std::str::FromStr + PartialOrd + std::fmt::Display>(
    input: &mut Scanner,
    range: std::ops::RangeInclusive<T>,
) -> common_io::Result<T> {
    input.int("the first", 0..=0)?;
    input.int("n", range)
}

#[test]
fn integers_are_those_of_the_standard_library() {
    let near_powers =
        iproduct!([2_i128, 10], 0..=20, -1..=1).map(|(base, power, step)| base.pow(power) + step);
    let limits = [i64::MIN.into(), i64::MAX.into(), u64::MAX.into()]
        .into_iter()
        .flat_map(|n: i128| [n - 1, n, n + 1]);
    let numbers = near_powers
        .chain(limits)
        .flat_map(|n| [format!("{n}"), format!("-{n}"), format!("+00{n}")]);
    let others =
        ["", "+", "-", "1.5", "1e3", "10,000", "1-", "12:", "1/", "0x1", "１", &"9".repeat(50)]
            .map(String::from);
    // With much text around it, the token is read by the fast paths.
    let padding = format!("{:30}0{:70}", "", "");
    for (token, after) in iproduct!(numbers.chain(others), ["", "\n  ", &format!("{:99}", "")]) {
        let text = format!("{padding}{token}{after}");
        let unsigned = on_every_path(text.as_bytes(), |input| second(input, 0..=u64::MAX));
        let signed = on_every_path(text.as_bytes(), |input| second(input, i64::MIN..=i64::MAX));
        let byte = on_every_path(text.as_bytes(), |input| second(input, 1..=200_u8));
        let number: Option<i128> = token.parse().ok();
        assert_eq!(unsigned.ok(), number.and_then(|n| n.try_into().ok()), "{token}");
        assert_eq!(signed.ok(), number.and_then(|n| n.try_into().ok()), "{token}");
        assert_eq!(byte.ok(), number.filter(|n| (1..=200).contains(n)).map(|n| n as u8), "{token}");
    }
}

#[test]
fn a_full_range_allows_just_what_the_type_holds() {
    let read = |text: &str| on_every_path(text.as_bytes(), |input| input.int::<i8>("a step", ..));
    assert_eq!([read("-128"), read("127")], [Ok(-128), Ok(127)]);
    assert_eq!(read(" 128").unwrap_err(), r#"1:2: expected a step from -128 to 127, found "128""#);
}

#[test]
fn every_kind_of_range_allows_what_it_contains() {
    macro_rules! check {
        ($($range:expr),*) => {$(
            for number in -129..=128 {
                let text = format!("{number} ").repeat(99);
                let one = on_every_path(text.as_bytes(), |input| input.int::<i8>("n", $range));
                let list = on_every_path(text.as_bytes(), |input| input.ints::<i8>("n", 99, $range));
                let expected = i8::try_from(number).ok().filter(|n| $range.contains(n));
                assert_eq!((one.ok(), list.ok()), (expected, expected.map(|n| vec![n; 99])));
            }
        )*};
    }
    check!(1.., 1..5, ..5, ..=5, ..i8::MIN, i8::MIN..i8::MIN, ..=i8::MAX);
    let error = Scanner::new("5".as_bytes()).int("a city", 1..5).unwrap_err();
    assert_eq!(error.to_string(), r#"1:1: expected a city from 1 to 4, found "5""#);
}

#[test]
fn integers_of_128_bits_are_read_to_their_ends() {
    let text = format!("{} {} -0 {} {}0", i128::MIN, i128::MAX, u128::MAX, u128::MAX);
    let read = on_every_path(text.as_bytes(), |input| {
        let both = (input.ints::<i128>("n", 2, ..)?, input.ints::<u128>("n", 2, ..)?);
        Ok((both, input.int::<u128>("n", 1..).is_err()))
    });
    assert_eq!(read, Ok(((vec![i128::MIN, i128::MAX], vec![0, u128::MAX]), true)));
    let largest = u128::MAX.to_string();
    let read = on_every_path(largest.as_bytes(), |input| input.int("n", 0..=u128::MAX));
    assert_eq!(read, Ok(u128::MAX));
}

/// These calls are written as they were when the range had to be a `RangeInclusive`.
#[test]
fn a_range_still_decides_the_type() -> Result<(), Error> {
    let mut input = Scanner::new("1 2 3 4 5".as_bytes());
    assert_eq!(std::any::type_name_of_val(&input.int("n", 0..=9)?), "i32");
    assert_eq!(input.int("n", 0..=9_u8)?.pow(2), 4);
    assert_eq!(input.int::<u64>("n", 0..=10_000_000_000)?, 3);
    let mut sum: u64 = 0;
    sum += input.int("n", 0..=10_000_000_000)?;
    assert_eq!(sum + input.int("n", 0..=9_u8.into())?, 9);
    Ok(())
}

#[test]
fn a_list_is_read_as_a_loop_of_int_reads_it() {
    let mut rng = Rng::with_seed(1);
    for round in 0..150 {
        let high = 10_i64.pow(rng.u32(1..=18));
        let mut words =
            (0..rng.usize(..3000)).map(|_| rng.i64(-high..=high).to_string()).collect_vec();
        let odd = ["x", "+0007", "-9223372036854775808", "9000000000000000000", "\u{a0}1"];
        words.insert(rng.usize(..=words.len()), odd[round % 5].to_owned());
        let text = rng.choice(LAYOUTS).unwrap().apply(&words.join(" "));
        let count = rng.usize(..3000);
        let range = [-high..=high, i64::MIN..=i64::MAX][round % 2].clone();
        // What `reject` and the next read say shows where each has stopped.
        let rest = |input: &mut Scanner| (input.reject("").to_string(), input.string("", 99).ok());
        let list =
            on_every_path(&text, |input| Ok((input.ints("n", count, range.clone())?, rest(input))));
        let looped = on_every_path(&text, |input| {
            let read =
                |done| input.int("n", range.clone()).map_err(|e| e.after(done, count, "numbers"));
            Ok(((0..count).map(read).try_collect()?, rest(input)))
        });
        assert_eq!(list, looped);
    }
}

#[test]
fn a_list_of_an_unsigned_type_takes_a_sign_but_no_negative_number() {
    let read = |word: &str| {
        let text = format!("{0}{word} {0}", "12 ".repeat(100));
        on_every_path(text.as_bytes(), |input| input.ints::<u32>("a height", 201, ..))
    };
    for (word, number) in [("+7", 7), ("-0", 0), ("4294967295", u32::MAX)] {
        assert_eq!(read(word).unwrap(), [&[12; 100][..], &[number], &[12; 100]].concat());
    }
    for word in ["-1", "4294967296"] {
        assert!(read(word).unwrap_err().starts_with("1:301: expected a height from 0 to"));
    }
}

#[test]
fn a_huge_count_is_an_error_and_no_allocation() {
    let error = on_every_path(b"1 2\n", |input| input.ints::<u64>("a height", usize::MAX, ..));
    let missing = format!("{} of {} numbers missing", usize::MAX - 2, usize::MAX);
    assert!(
        error.as_ref().is_err_and(|error| error.starts_with("2:1: ") && error.ends_with(&missing))
    );
}

#[test]
fn a_joiner_is_part_of_its_word() {
    for word in ["می\u{200c}روم", "👩\u{200d}💻"] {
        let text = format!("{word}\u{200b}next");
        assert_eq!(Scanner::new(text.as_bytes()).string("a word", 99).unwrap(), word);
    }
}

#[test]
fn a_string_is_one_word_of_utf8() {
    let read = |text: &[u8]| on_every_path(text, |input| input.string("a name", 6));
    assert_eq!(read(" 홀수 x".as_bytes()).unwrap(), "홀수");
    assert!(read("홀".repeat(99).as_bytes()).unwrap_err().contains("of length 6 at most"));
    assert!(read(b"\n caf\xe9").unwrap_err().starts_with("2:2: expected a name in UTF-8"));
    assert!(read(b" ").unwrap_err().ends_with("the end of the input"));
}

fn records<const N: usize>(
    text: &[u8],
    count: usize,
    fields: [Field; N],
) -> Result<Vec<[u32; N]>, String> {
    on_every_path(text, |input| {
        let mut records = Vec::new();
        input.records("lines", count, fields, |record| records.push(record))?;
        Ok(records)
    })
}

fn numbers_come_back<const N: usize>(rng: &mut Rng) {
    for (digits, space, end) in
        iproduct!([1, 3, 5, 9], [" ", "\t"], ["\n", "\r\n", " \n", "\r", " "])
    {
        let mut number = || rng.u32(..10_u32.pow(digits)) / 10_u32.pow(rng.u32(..digits));
        let lines = (0..2200).map(|_| [(); N].map(|()| number())).collect_vec();
        let text = lines.iter().map(|line| line.iter().join(space) + end).join("");
        assert_eq!(
            records(text.as_bytes(), 2190, [Field::int("n", 0..=u32::MAX); N]).unwrap(),
            lines[..2190]
        );
    }
}

#[test]
fn records_of_any_width_come_back() {
    let rng = &mut Rng::with_seed(1);
    numbers_come_back::<1>(rng);
    numbers_come_back::<2>(rng);
    numbers_come_back::<3>(rng);
    numbers_come_back::<4>(rng);
    numbers_come_back::<5>(rng);
}

#[test]
fn any_byte_anywhere_in_a_line_is_read_alike() {
    let fields = [Field::index("a", 40), Field::letter("b", b"RGB"), Field::int("c", 7..=320)];
    let line = b"12 G 310\r\n";
    let mut accepted = 0;
    for (at, byte) in iproduct!(0..line.len(), 0..=255) {
        let mut text = line.repeat(40);
        text[24 * line.len() + at] = byte;
        // Only a long list goes to the line reader. This one ends early, after 40 records.
        let (records, _) = on_every_path(&text, |input| {
            let mut records = Vec::new();
            let error = input.records("lines", 5000, fields, |record| records.push(record));
            Ok((records, error.unwrap_err().to_string()))
        })
        .unwrap();
        accepted += usize::from(records.len() == 40 && records[24] == [11, 1, 310]);
    }
    // Five digits as they are, the letter in two cases, six spaces in each of four gaps,
    // Ctrl-Z in place of the CR, and 0 or + in place of the LF.
    assert_eq!(accepted, 5 + 2 + 6 * 4 + 1 + 2);
}

#[test]
fn blank_lines_are_no_zeros() {
    let text = format!("{}{}7\n", "1\n".repeat(3000), "\n".repeat(200));
    assert_eq!(records(text.as_bytes(), 3001, [Field::int("n", 0..=9)]).unwrap()[3000], [7]);
}

#[test]
fn places_count_lines_and_characters_across_refills() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!(
            "\u{feff}{}{}\u{3000}x",
            format!("12 34{end}").repeat(9_000),
            "5\u{a0}".repeat(20_000)
        );
        let error = records(text.as_bytes(), 20_000, [Field::int("n", 0..=99); 2]).unwrap_err();
        assert_eq!(error, r#"9001:40002: expected n from 0 to 99, found "x""#);
    }
}

#[test]
fn grids_are_padded_and_their_faults_placed() {
    let cells = Chars::of(b".#");
    for (width, end) in iproduct!([1, 63, 64, 65, 128], ["\n", "\r\n", "\n\n"]) {
        let grid = |text: &str| {
            on_every_path(text.as_bytes(), |input| {
                let mut grid = Vec::new();
                input.grid("a cell", (600, width), &cells, b'.', &mut grid).map(|()| grid)
            })
        };
        let row = "#".repeat(width);
        let padded = format!("{row:.<0$}", (width / 64 + 1) * 64).repeat(600);
        assert_eq!(grid(&format!("{row}{end}").repeat(600)).unwrap(), padded.as_bytes());

        let rows = format!("{row}{end}").repeat(300);
        let line = 1 + rows.matches('\n').count();
        let error = grid(&format!("{rows}{}x{end}{rows}", &row[1..])).unwrap_err();
        assert_eq!(error, format!(r#"{line}:{width}: expected a cell, found "x""#));
        assert!(
            grid(&format!("{rows}{row}#{end}{rows}"))
                .unwrap_err()
                .starts_with(&format!("{line}:1: expected a row of"))
        );
        assert!(grid(&rows).unwrap_err().ends_with("300 of 600 rows missing"));
    }
}

#[test]
fn a_word_may_be_longer_than_the_buffer() {
    let text = "a".repeat(100_000);
    let word = |limit| {
        on_every_path(text.as_bytes(), |input| {
            input.word("a word", limit, |_| true).map(<[u8]>::len)
        })
    };
    assert_eq!(word(100_000), Ok(100_000));
    assert!(word(99_999).unwrap_err().contains("of length 99999 at most"));
}

#[test]
fn vector_tests_agree_with_plain_ones() {
    let mut rng = Rng::with_seed(2);
    for (cpu, _) in iproduct!([Cpu::PORTABLE, Cpu::detect()], 0..2000) {
        let block = [(); 64].map(|()| rng.u8(..));
        let members = [(); 80].map(|()| rng.u8(..));
        let bits = |test: &dyn Fn(u8) -> bool| {
            (0..64).map(|i| u64::from(test(block[i])) << i).sum::<u64>()
        };
        assert_eq!(
            Chars::of(&members).find(cpu, &block),
            bits(&|b| b.is_ascii_graphic() && members.contains(&b))
        );
        for order in [Ordering::Less, Ordering::Equal, Ordering::Greater] {
            assert_eq!(
                cpu.compare(&block, order, block[9]),
                bits(&|b| (b as i8).cmp(&(block[9] as i8)) == order)
            );
        }
    }
}

#[test]
fn an_interrupted_read_is_tried_again_and_a_failed_one_reported() {
    struct Failing(Vec<io::ErrorKind>);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let read =
        |kind| Scanner::new(b"1".chain(Failing(vec![kind])).chain(&b"2 "[..])).int("n", 0..=99);
    assert_eq!(read(io::ErrorKind::Interrupted).unwrap(), 12);
    assert!(matches!(read(io::ErrorKind::Other), Err(Error::Read(_))));
}

#[test]
fn reads_of_every_kind_may_be_mixed() {
    let mut rng = Rng::with_seed(3);
    for layout in LAYOUTS {
        let mut number = || rng.i64(..) / 10_i64.pow(rng.u32(..19));
        let lines =
            (0..3000).map(|_| (number(), number().unsigned_abs() % 10_u64.pow(9))).collect_vec();
        let text =
            layout.apply(&lines.iter().map(|(a, b)| format!("{a} w{b} {b} 1.5 {b}\n")).join(""));
        let read = on_every_path(&text, |input| {
            let mut lines = Vec::new();
            while !input.at_end()? {
                let a = input.int("a", i64::MIN..=i64::MAX)?;
                input.word("a word", 20, |word| word[0] == b'w')?;
                let b = input.int("b", 0..=u64::MAX)?;
                input.float("a half", 1.5..=1.5)?;
                input.records("b", 1, [Field::int("b", b as u32..=b as u32)], |_| {
                    lines.push((a, b))
                })?;
            }
            Ok(lines)
        });
        assert!(read.unwrap() == lines, "{}", layout.name);
    }
}

#[test]
fn a_rule_of_ones_own_blames_the_last_token_of_a_list() {
    let text = "10   20\n".repeat(2200);
    for count in (2100..2108).chain([100]) {
        let error = on_every_path(text.as_bytes(), |input| {
            input.records("pairs", count, [Field::int("n", 0..=99); 2], |_| {})?;
            input.at_end()?;
            Ok(input.reject("less").to_string())
        });
        assert_eq!(error.unwrap(), format!(r#"{count}:6: expected less, found "20""#));
    }
}

#[test]
fn a_small_number_is_not_in_a_range_of_huge_ones() {
    let text = "7\n".repeat(3000);
    let huge = Field::int("n", 4_000_000_000..=u32::MAX);
    let taken = on_every_path(text.as_bytes(), |input| {
        input.int("n", 7..=7)?;
        let mut taken = 0;
        input.records("lines", 2500, [huge], |_| taken += 1).unwrap_err();
        Ok(taken)
    });
    assert_eq!(taken, Ok(0));
}

#[test]
fn a_control_character_is_no_space() {
    let text = format!("\x015{:99}", "");
    let read = on_every_path(text.as_bytes(), |input| input.at_end().and(input.int("n", 0..=9)));
    assert!(read.unwrap_err().starts_with("1:1: expected n"));
}

#[test]
fn the_masks_do_not_outlive_their_text() {
    let text = (1000..3000).map(|number| format!("{number:<8}")).join("");
    for (words, cut) in iproduct!(0..70, 248..256) {
        let (first, rest) = text.as_bytes().split_at(cut);
        let mut input = Scanner::new(first.chain(rest));
        for expected in 1000..1200 {
            if (1006..1006 + words).contains(&expected) {
                input.word("a word", 4, |_| true).unwrap();
            } else {
                assert_eq!(input.int("n", 0..=9999).unwrap(), expected);
            }
        }
    }
}

#[test]
fn floats_are_decimal_and_finite() {
    let read = |text: &str| {
        on_every_path(text.as_bytes(), |input| input.float("x", f64::NEG_INFINITY..=1e300))
    };
    for (text, number) in [
        ("3", 3.0),
        ("\u{feff}+003.50\r\n", 3.5),
        ("-.5", -0.5),
        ("5.", 5.0),
        ("\u{a0}1E-3\x1a", 0.001),
    ] {
        assert_eq!(read(text), Ok(number));
    }
    for text in
        ["nan", "NaN", "-inf", "-infinity", "-1e999", "1e301", "1,5", "1.5.2", "0x1", "1e", "."]
    {
        assert_eq!(read(text), Err(format!("1:1: expected x from -inf to 1e300, found {text:?}")));
    }
    assert!(read(" ").unwrap_err().ends_with("found the end of the input"));
}

#[test]
fn a_float_may_have_any_finite_value() {
    let read = |text: &str| on_every_path(text.as_bytes(), |input| input.float("x", ..));
    assert_eq!(read("-1.7976931348623157e308"), Ok(f64::MIN));
    for text in ["1e999", "nan", "1,5"] {
        assert_eq!(read(text), Err(format!("1:1: expected x, found {text:?}")));
    }
}

#[test]
fn a_char_is_a_word_of_one_character() {
    let read = |text: &[u8]| {
        on_every_path(text, |input| Ok((input.char("a sign")?, input.int("n", 0..=9)?)))
    };
    for sign in ['+', '7', 'é', '가', '😀'] {
        assert_eq!(read(format!("\u{feff} {sign}\r\n5").as_bytes()), Ok((sign, 5)));
    }
    for text in [&b"+5"[..], b"\xe9 5", b"", "😀😀 5".as_bytes(), "😀a 5".as_bytes()] {
        assert!(read(text).unwrap_err().contains("expected a sign (one character), found "));
    }
}

fn lines_after(numbers: usize, text: &str) -> Result<Vec<String>, String> {
    on_every_path(text.as_bytes(), |input| {
        (0..numbers).try_for_each(|_| input.int("n", 0..=9).map(drop))?;
        let mut lines = Vec::new();
        while !input.at_end()? {
            lines.push(String::from_utf8_lossy(input.line("a line", 8)?).into_owned());
        }
        Ok(lines)
    })
}

#[test]
fn lines_keep_their_spaces_and_lose_their_endings() {
    for (start, end, last) in
        iproduct!(["", "\u{feff}"], ["\n", "\r\n", "\r"], ["", "\n", "\x1a", "\r\n\x1a"])
    {
        let lines = ["", "  a b ", "", "", "\t", "12345678"];
        let text = lines.join(end) + last;
        assert_eq!(lines_after(0, &format!("{start}{text}")).unwrap(), lines);
        for gap in ["", " \t", "\u{a0}"] {
            assert_eq!(lines_after(2, &format!("{start}1 2{gap}{end}{text}")).unwrap(), lines);
        }
    }
    assert_eq!(lines_after(1, "1  rest \nnext").unwrap(), ["rest ", "next"]);
    assert_eq!(
        lines_after(1, "1\n123456789\n").unwrap_err(),
        r#"2:1: expected a line, of length 8 at most, found "123456789""#
    );
    for text in ["1", "1\n", "1\r\n\x1a"] {
        let missing = on_every_path(text.as_bytes(), |input| {
            input.int("n", 0..=9)?;
            input.line("a name", 8).map(drop)
        });
        assert!(missing.unwrap_err().ends_with("expected a name, found the end of the input"));
    }
}

#[test]
fn lines_of_any_length_are_those_of_the_standard_library() {
    let mut rng = Rng::with_seed(4);
    let mut line =
        |length| (0..length).map(|_| rng.choice(['a', ' ', '\t', '\x0b', 'é']).unwrap()).join("");
    let lines = (0..200).chain([40_000, 1]).map(&mut line).collect_vec();
    let longest = lines[200].len();
    for end in ["\n", "\r\n", "\r"] {
        let read = |limit| {
            on_every_path(lines.join(end).as_bytes(), |input| {
                let mut line =
                    || Ok(String::from_utf8(input.line("a line", limit)?.into()).unwrap());
                lines.iter().map(|_| line()).collect::<Result<Vec<_>, _>>()
            })
        };
        assert!(read(longest).unwrap() == lines);
        assert!(read(longest - 1).unwrap_err().starts_with("201:"));
    }
}

/// Each unusual space must be found inside a block, and inside a long word.
#[test]
fn every_unusual_space_ends_a_word() {
    let spaces = "\u{a0}\u{2000}\u{200b}\u{202f}\u{2060}\u{3000}\u{feff}".chars().map(String::from);
    for (space, length) in iproduct!(spaces.chain(["\x1a ".to_owned()]), [3, 61, 62, 63, 150, 600])
    {
        let word = "w".repeat(length);
        let text = format!("{0}{word}{space}{0}", format!("{word} ").repeat(50));
        let words = on_every_path(text.as_bytes(), |input| {
            (0..101).map(|_| input.string("a word", 999)).collect::<Result<Vec<_>, _>>()
        });
        assert!(words == Ok(vec![word; 101]), "{space:?}");
    }
}

/// A look-ahead that is repeated for every line would make these take minutes.
#[test]
fn odd_lines_are_read_in_linear_time() {
    let blank = format!("{}a", "\n".repeat(300_000));
    assert_eq!(lines_after(0, &blank).unwrap().len(), 300_001);
    for space in ["\n", "\u{a0}\n"] {
        let only_blank = space.repeat(1_000_000);
        let mut input = Scanner::new(only_blank.as_bytes());
        for _ in 0..999_999 {
            assert!(input.at_end().unwrap());
            assert!(input.is_drained());
            input.line("a line", 2).unwrap();
        }
    }
    let rows = format!("{}x\n", "#\n".repeat(300_000));
    let grid = Scanner::new(rows.as_bytes()).grid(
        "#",
        (300_001, 1),
        &Chars::of(b"#"),
        b'#',
        &mut Vec::new(),
    );
    assert_eq!(grid.unwrap_err().line(), Some(300_001));
}

#[test]
fn a_file_that_does_not_open_is_not_blamed_on_the_output() {
    let open = || -> common_io::Result<_> { Ok(std::fs::File::open("no-such-file")?) };
    let error = open().unwrap_err();
    assert!(error.to_string().starts_with("I/O error: ") && error.line().is_none());
    assert!(format!("{:?}", (Scanner::new(io::empty()), Field::index("a", 1))).contains("1:1"));
}

#[test]
fn lines_are_counted_around_long_words_and_long_lines() {
    for (length, end) in iproduct!([512, 513, 5000, 40_000], ["\n", "\r\n", "\r"]) {
        let text =
            format!("{0} {0}{end}", "é".repeat(length)).repeat(20) + &"é".repeat(length) + " x";
        let errors = on_every_path(text.as_bytes(), |input| {
            for _ in 0..10 {
                input.read::<[String; 2]>()?;
                input.next_line()?;
            }
            input.next_word()?;
            Ok([input.reject(""), input.read::<u8>().unwrap_err()]
                .map(|it| (it.line(), it.column())))
        });
        assert_eq!(errors, Ok([(Some(21), Some(1)), (Some(21), Some(length as u64 + 2))]));
    }
}

/// The scanner skips some bounds checks, so it must not believe such a count.
#[test]
fn a_source_that_claims_too_many_bytes_does_no_harm() {
    struct Boasting;
    impl Read for Boasting {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill(b'\n');
            buffer[0] = b'7';
            Ok(usize::MAX / 2)
        }
    }
    assert_eq!(Scanner::new(Boasting).list::<u8>(5).unwrap(), [7; 5]);
}

#[test]
fn digits_and_marks_can_be_letters() {
    let digit = Field::letter("a digit", b"0123456789");
    let read = |text: &[u8]| on_every_path(text, |input| input.letters("digits", 5, &digit));
    assert_eq!(read(b"54321"), Ok(vec![5, 4, 3, 2, 1]));
    // The codes of Q and 1 differ by 32, as those of the two cases of a letter do.
    assert_eq!(read(b"5432Q").unwrap_err(), r#"1:1: expected a digit, found "5432Q""#);
    let fields = [Field::letter("a sign", b"+-"), digit];
    let text = "- 7\n+ 0\n".repeat(1500);
    assert_eq!(records(text.as_bytes(), 3000, fields).unwrap(), [[1, 7], [0, 0]].repeat(1500));
}

#[test]
#[should_panic(expected = "must be visible ASCII")]
fn a_letter_that_could_never_be_read_is_refused() {
    Field::letter("a vowel", "aé".as_bytes());
}
