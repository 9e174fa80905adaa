//! `read`, `list` and `table`.

use common_io::{Readable, Result, Scanner, Usize1};
use pretty_assertions::assert_eq;
use std::io::{self, Read};

fn read<T: Readable>(text: &str) -> T {
    Scanner::new(text.as_bytes()).read().unwrap()
}

fn error_of<T>(text: &str, read: impl Fn(&mut Scanner) -> Result<T>) -> String {
    read(&mut Scanner::new(text.as_bytes())).err().unwrap().to_string()
}

#[test]
fn every_integer_type_is_read_to_its_ends_and_no_further() {
    macro_rules! check {
        ($($int:ident)*) => {$(
            let (low, high) = ($int::MIN, $int::MAX);
            let text = format!("{low} {high}\n").repeat(100);
            assert_eq!(read::<($int, $int)>(&text), (low, high));
            let table = Scanner::new(text.as_bytes()).table::<$int>(2, 100).unwrap();
            assert_eq!(table, [[low, high].repeat(50), [low, high].repeat(50)]);
            let error = error_of(&format!("{text} {high}0"), |input| input.list::<$int>(201));
            assert!(error.starts_with(&format!("101:2: expected a whole number from {low} to {high},")));
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn tuples_and_arrays_read_their_items_in_order() {
    type Mixed = (char, [(f64, String); 2], Vec<u8>, (Vec<char>,));
    let mixed: Mixed = read("토 -1.5 a 2e1 é #. 열쇠");
    let pairs = [(-1.5, "a".to_owned()), (20.0, "é".to_owned())];
    assert_eq!(mixed, ('토', pairs, b"#.".to_vec(), (vec!['열', '쇠'],)));
    let twelve: (u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, u8) =
        read("1 2 3 4 5 6 7 8 9 10 11 12");
    assert_eq!(twelve, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
}

#[test]
fn a_number_that_counts_from_one_is_held_from_zero() {
    assert_eq!(read::<[Usize1; 2]>("1 7"), [Usize1(0), Usize1(6)]);
    let error = error_of("1\n 0", |input| input.list::<Usize1>(2));
    assert!(error.starts_with("2:2: expected a whole number from 1 to "), "{error}");
}

#[test]
fn bad_input_gets_its_place_and_what_was_expected() {
    assert_eq!(
        error_of("1 2\n3 x", |input| input.list::<(u8, f64)>(2)),
        r#"2:3: expected a number, found "x""#
    );
    assert_eq!(
        error_of("a bc d", |input| input.read::<[char; 3]>()),
        r#"1:3: expected a word (one character), found "bc""#
    );
    assert_eq!(
        error_of("ab\n", |input| input.table::<String>(2, 3)),
        "2:1: expected a word, found the end of the input; 2 of 3 items missing; 2 of 2 rows missing"
    );
    let not_utf8 = Scanner::new(&b"caf\xe9"[..]).read::<Vec<char>>().unwrap_err();
    assert!(not_utf8.to_string().starts_with("1:1: expected a word in UTF-8"));
}

/// No computer could reserve the memory for these.
#[test]
fn a_huge_count_is_an_error() {
    for count in [1 << 50, usize::MAX] {
        assert!(error_of("1", |input| input.list::<[u64; 999]>(count)).ends_with("items missing"));
        assert!(error_of("1", |input| input.table::<u8>(count, count)).ends_with("rows missing"));
        assert!(error_of("1", |input| input.table::<u8>(count, 0)).contains("rows of width 0"));
    }
    assert_eq!(Scanner::new(io::empty()).table::<u8>(2, 0).unwrap(), [[]; 2]);
}

#[test]
fn a_word_has_up_to_a_hundred_million_bytes() {
    let longest = Scanner::new(io::repeat(b'a').take(100_000_000)).read::<Vec<u8>>();
    assert_eq!(longest.unwrap().len(), 100_000_000);
    let endless = Scanner::new(io::repeat(b'a')).read::<String>().unwrap_err();
    assert!(endless.to_string().contains("of length 100000000 at most"));
}

/// A second call of the source would wait for a person to type more.
#[test]
fn nothing_is_read_past_the_line_that_was_typed() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("it waits")
        }
    }
    let typed = "7 1.5 x word ".repeat(50) + "the rest\n";
    let mut input = Scanner::new(typed.as_bytes().chain(Waiting));
    assert_eq!(input.list::<(u8, f64, char, String)>(50).unwrap().len(), 50);
    assert_eq!(input.line("a line", 99).unwrap(), b"the rest");
    for last in ["7\n", "1.5\n"] {
        let typed = "7 ".repeat(99) + last;
        assert!(Scanner::new(typed.as_bytes().chain(Waiting)).list::<f64>(100).is_ok());
        assert!(Scanner::new(typed.as_bytes().chain(Waiting)).list::<String>(100).is_ok());
    }
}
