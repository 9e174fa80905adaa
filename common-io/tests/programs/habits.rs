//! What contestants do without a thought. The variable `HABIT` picks one habit.
//! Without it, this solves the template's problem.
#![allow(named_arguments_used_positionally)]

/// This comes before `#[macro_use]`, and must get our macros all the same.
mod early {
    pub fn give_up() -> ! {
        print!("bye");
        std::process::exit(3)
    }
}

#[macro_use]
extern crate common_io;
use common_io::{Result, Scanner, Usize1, joined};
use std::fmt::{self, Display};
use std::io::Write;
use std::thread;

/// Our macros must not take this name for their own.
#[allow(non_upper_case_globals)]
const value: usize = 10;

/// Pasted code expects the standard `Result`.
fn checked_sum(a: usize, b: usize) -> Result<usize, ()> {
    a.checked_add(b).ok_or(())
}

/// With this in it, a submission would hold nothing back.
#[cfg(not(submission))]
fn use_own_stdout(habit: &str) -> Result<()> {
    let mut writer = std::io::BufWriter::new(std::io::stdout().lock());
    match habit {
        "own writer" => writeln!(writer, "1 2")?,
        "leak the lock" => std::mem::forget(writer),
        _ => thread::spawn(|| panic!("lost")).join().unwrap(),
    }
    Ok(())
}

struct Chatty;

impl Display for Chatty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a")?;
        println!("{}", 1);
        f.write_str("b")
    }
}

/// Prints each text twice: with our `println!`, and then as the standard library formats it.
macro_rules! both {
    ($([$($text:tt)*])*) => {$(
        println!($($text)*);
        print!("{}\n", format!($($text)*));
    )*};
}

fn formats(word: &str) {
    let width = 6;
    both! {
        ["plain {{}}"] ["{word:>width$}"] ["{}", -5] ["{}", &&7] ["{}", word] ["{}", &word[1..],]
        ["{}", i64::MIN] ["{}", u64::MAX] ["{}", u128::MAX] ["{}", word.to_owned()] ["{:5}", 7]
        ["{}", x = 3] ["{x}{}", 1, x = 2] ["{word}{}", 0.5] ["{:?}", word] ["{:p}", word]
        ["{:.3}", -0.0001] ["{:.1}", 0.25] ["{:.0}", 1.5] ["{:.2}", 1e300] ["{:.2}", word]
        ["{:.2}", 1.005_f32] ["{:.2e}", 1.5] ["{:.9}", f64::NAN] [concat!("{}", "!"), 1]
    }
    // The type of these items is not known until after the print.
    let mut later = Vec::new();
    for _ in 0..3 {
        if let Some(last) = later.last() {
            println!("{}", last);
        }
        later.push('z');
    }
    // The borrow must end before `cell` does.
    let cell = std::cell::RefCell::new(1);
    println!("{}", cell.borrow())
}

#[inline(never)]
fn depth(left: u64, seen: &mut Vec<u64>) -> u64 {
    let below = if left == 0 { 0 } else { 1 + depth(left - 1, seen) };
    seen.push(left);
    below
}

fn guess(input: &mut Scanner) -> Result<()> {
    let mut range = 0..4;
    while range.len() > 1 {
        let middle = (range.start + range.end) / 2;
        println!("{middle}");
        match input.next_word()? {
            "below" => range.end = middle,
            _ => range.start = middle,
        }
    }
    println!("it is {}", range.start);
    Ok(())
}

fn habit() -> String {
    std::env::var("HABIT").unwrap_or_default()
}

fn solve(input: &mut Scanner) -> Result<()> {
    match habit().as_str() {
        "" => {
            let count = input.read()?;
            println!("{}", input.list::<u32>(count)?.iter().sum::<u32>());
        }
        "formats" => formats(input.next_word()?),
        "deep" => println!("{}", depth(input.read()?, &mut Vec::new())),
        "overflow" => {
            println!("{}", input.next_word()?);
            depth(u64::MAX, &mut Vec::new());
        }
        "table" => {
            let table = vec![1_u8; input.read::<usize>()? << 20];
            println!(
                "{} {}",
                table[table.len() - 1],
                thread::current().name().unwrap_or("another")
            );
        }
        "own names" => println!("{}", checked_sum(input.read::<Usize1>()?.0, value).unwrap()),
        "long" => {
            let count = input.read()?;
            println!("[{}]", joined(0..count, " "));
            println!("{}", &*"x".repeat(count));
            println!("{0}{0}", "y".repeat(count));
        }
        "prompt" => {
            input.next_word()?;
            print!("name?");
            println!(" hello {}", input.next_word()?);
        }
        #[cfg(not(submission))]
        habit @ ("own writer" | "leak the lock" | "panic beside the lock") => {
            if input.next_word()? == "Yes" {
                println!("Yes");
            }
            use_own_stdout(habit)?;
        }
        "guess" => guess(input)?,
        "parse" => {
            let (whole, decimal) = input.next_word()?.split_once(':').unwrap();
            println!("{}", joined([whole.parse::<u8>()?.into(), decimal.parse::<f64>()?], " "));
        }
        "every line" => {
            while let Some(line) = input.next_line()? {
                println!("[{line}]");
            }
        }
        "own stdin" => {
            println!("name?");
            let mut line = String::new();
            std::io::stdin().read_line(&mut line)?;
            print!("hello {line}");
        }
        ending => {
            println!("{}", input.next_word()?);
            match ending {
                "exit" => early::give_up(),
                "exit in a thread" => thread::spawn(|| std::process::exit(3)).join().unwrap(),
                "panic" => panic!("lost"),
                "panic and abort" => {
                    let _ = std::panic::catch_unwind(|| panic!("lost"));
                    std::process::abort()
                }
                "abort" => std::process::abort(),
                "endless" => (0..u64::MAX).for_each(|number| println!("{number}")),
                _ => println!("{Chatty}{}", Chatty),
            }
        }
    }
    Ok(())
}

fn mixed(input: &mut Scanner, mut output: &mut dyn Write) -> Result<()> {
    writeln!(output, "0")?;
    println!("1");
    for number in 2..input.read::<u32>()? {
        match number % 1000 {
            3 => println!("{}", number),
            5 => thread::spawn(move || println!("{number}")).join().unwrap(),
            7 => writeln!(std::io::BufWriter::new(&mut output), "{number}")?,
            _ => writeln!(output, "{number}")?,
        }
    }
    std::process::exit(0)
}

fn main() -> std::process::ExitCode {
    if habit() == "mixed" { common_io::run(mixed) } else { common_io::main(solve) }
}
