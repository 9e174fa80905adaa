//! Misbehaves in the way that its first argument names. Its answer is always 7.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let again = |mode: &str| {
        Command::new(&arguments[0]).args([mode, &arguments[2]]).process_group(0).spawn().unwrap()
    };
    match arguments[1].as_str() {
        "never-read" => {}
        "extra" => println!("7"),
        "spin" => loop {
            hint::spin_loop();
        },
        "flood" => loop {
            std::io::stdout().write_all(&[b'7'; 4096]).unwrap();
        },
        "flood-errors" => loop {
            std::io::stderr().write_all(&[b'7'; 4096]).unwrap();
        },
        // Bounded, in case the judge fails to stop it.
        "hog" => (0..2000).for_each(|_| {
            hint::black_box(vec![1_u8; 1 << 20].leak());
        }),
        "hold-40" => drop(hint::black_box(vec![1_u8; 40 << 20])),
        "abort" => process::abort(),
        "fail" => {
            eprintln!("first\n{}last words", "more\n".repeat(50));
            process::exit(3);
        }
        // The second argument is a file for the sleeper's process number.
        "sleep" => {
            fs::write(&arguments[2], format!("{}\n", process::id())).unwrap();
            thread::sleep(Duration::from_secs(100));
        }
        "wait-for-child" => drop(again("sleep").wait()),
        "leave-child" => {
            again("sleep");
            while !fs::read(&arguments[2]).unwrap_or_default().ends_with(b"\n") {}
        }
        other => panic!("no mode {other}"),
    }
    println!("7");
}
