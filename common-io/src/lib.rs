//! Fast input and output for contest programs, on the standard library alone.
//!
//! Bad input gets an error with its line, column and cause.
//!
//! # A whole program
//!
//! ```no_run
//! #[macro_use]
//! extern crate common_io;
//! use common_io::{Result, Scanner, joined};
//!
//! fn solve(input: &mut Scanner) -> Result<()> {
//!     let count: usize = input.read()?;
//!     let numbers: Vec<i64> = input.list(count)?;
//!     println!("{}", joined(numbers.iter().rev(), " "));
//!     Ok(())
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     common_io::main(solve)
//! }
//! ```
//!
//! The first two lines bring in our [`print!`] and [`println!`]. In an optimised build they hold
//! their text back. It is written before the scanner waits for input, when the program ends or
//! panics, and on `process::exit`. On Windows, `exit` writes it only if its thread has read or
//! printed something. A full disk ends the program with an error, and a closed pipe ends it quietly.
//!
//! Nothing is held back in a debug build, or under `cfg(shared_stdout)`. `cargo xtask` sets that
//! for a program that also prints in another way, such as through `std::io::stdout()`.
//! [`run`] gives a solution a `Write` that keeps its order with the macros.
//!
//! # Everyday reads
//!
//! The type says what to read. [`Readable`] lists the types.
//!
//! ```
//! let mut input = common_io::Scanner::new("2 3  1 2 0.5  2 3 7  #.. .##  1 2 3 4 5 6".as_bytes());
//! let (height, width): (usize, usize) = input.read()?;
//! let roads: Vec<(usize, usize, f64)> = input.list(2)?;
//! let maze: Vec<Vec<u8>> = input.list(height)?; // each word's bytes
//! let matrix: Vec<Vec<i64>> = input.table(height, width)?;
//! assert_eq!((roads[1], maze[1][2], matrix[1][2]), ((2, 3, 7.0), b'#', 6));
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! # Checking a statement's limits
//!
//! These reads have a name and a range, so a parser reads like the statement.
//!
//! ```
//! use common_io::Scanner;
//!
//! let mut input = Scanner::new("3\n10 -20 30\nAda\n7".as_bytes());
//! let count: usize = input.int("a count", ..)?;               // any value of the type
//! let heights: Vec<i64> = input.ints("a height", count, ..)?; // or a range, as for `int`
//! let name: String = input.string("a name", 20)?;             // one word of at most 20 bytes
//! assert_eq!((heights, name), (vec![10, -20, 30], "Ada".to_owned()));
//!
//! // With the statement's range, a wrong number is found where it stands.
//! let error = input.int("a city", 1..=3).unwrap_err();
//! assert_eq!(error.to_string(), r#"4:1: expected a city from 1 to 3, found "7""#);
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! [`Scanner::float`] reads a decimal, [`Scanner::char`] one character, and [`Scanner::line`]
//! a whole line. [`Scanner::at_end`] tells when to stop if the input gives no count.
//! [`Scanner::next_word`] and [`Scanner::next_line`] give a `&str`, and need no name or limit.
//!
//! # Long lists
//!
//! [`Scanner::records`] is the fastest way to read many letters, or numbers that fit a `u32`.
//! Each [`Field`] describes one column.
//!
//! ```
//! use common_io::{Field, Scanner};
//!
//! let mut input = Scanner::new("1 2 70 N\n3 1 5 s\n".as_bytes());
//! let town = Field::index("a town", 3);
//! let fields = [town, town, Field::int("a toll", 0..=99), Field::letter("N or S", b"NS")];
//! let mut roads = Vec::new();
//! input.records("roads", 2, fields, |road| roads.push(road))?;
//! assert_eq!(roads, [[0, 1, 70, 0], [2, 0, 5, 1]]);
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! # Words, letters and grid rows
//!
//! ```
//! use common_io::{Chars, Field, Scanner};
//!
//! let mut input = Scanner::new("maze\nL R RL\n#..#\n.#\n##\n".as_bytes());
//! assert_eq!(input.word("a title", 20, |word| word.is_ascii())?, b"maze");
//! assert_eq!(input.letters("turns", 4, &Field::letter("L or R", b"LR"))?, [0, 1, 1, 0]);
//!
//! const CELLS: Chars = Chars::of(b"#.");
//! assert_eq!(input.row("# or .", 4, &CELLS)?, b"#..#");
//!
//! // A whole grid comes in blocks of 64 cells, ready to be turned into bits.
//! let mut grid = Vec::new();
//! input.grid("# or .", (2, 2), &CELLS, b'.', &mut grid)?;
//! let walls = grid.chunks(64).map(|block| Chars::of(b"#").find(input.cpu(), block));
//! assert!(walls.eq([0b10, 0b11]));
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! # Rules of your own
//!
//! [`Scanner::reject`] makes an error about the last token, and [`Error::after`] says what
//! was still missing if the input ended.
//!
//! ```
//! use common_io::Scanner;
//!
//! let mut input = Scanner::new("4 5".as_bytes());
//! input.int("a side", 1..=9)?;
//! input.int("a side", 1..=9)?;
//! assert_eq!(input.reject("an even side").to_string(), r#"1:3: expected an even side, found "5""#);
//!
//! let error = input.int("a side", 1..=9).unwrap_err().after(2, 3, "sides");
//! assert!(error.to_string().ends_with("found the end of the input; 1 of 3 sides missing"));
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! Reads take time linear in the bytes read. The buffer has 32 to 256 KiB, and grows by up to
//! twice the longest word or line asked for. After an error, the scanner's position is unspecified.
//!
//! # The plain scanner
//!
//! Under `cfg(plain_scanner)`, which `cargo xtask bundle --plain` sets, a short and slower scanner takes
//! the place of the tuned one. It reads the same values, but keeps the whole input in memory.
//! It has no [`Field`], [`Chars`] or [`Cpu`], none of the reads that use them, and no `is_drained`.

// With this, old and new compilers agree that an `unsafe fn` needs `unsafe` blocks.
#![warn(unsafe_op_in_unsafe_fn)]

#[macro_use]
mod from_c;

#[cfg(not(submission))]
mod arguments;

// Each of these modules goes into submissions, which must build on Rust 1.63.
#[clippy::msrv = "1.63"]
mod error;
#[clippy::msrv = "1.63"]
mod input;
#[clippy::msrv = "1.63"]
mod integer;
#[clippy::msrv = "1.63"]
mod output;
#[clippy::msrv = "1.63"]
mod program;
#[clippy::msrv = "1.63"]
mod stack;
#[cfg(not(plain_scanner))]
#[clippy::msrv = "1.63"]
mod tuned;

pub use self::error::{Error, Fault, Result};
pub use self::input::Scanner;
pub use self::input::typed::{Readable, Usize1};
pub use self::output::joined::joined;
pub use self::output::stdout::__print;
pub use self::program::{main, run};

#[cfg(not(plain_scanner))]
pub use self::output::one_value::__print_quickly;
#[cfg(not(plain_scanner))]
pub use self::tuned::{chars::Chars, cpu::Cpu, field::Field};

#[cfg(test)]
#[path = "../tests/integration/support.rs"]
mod support;
