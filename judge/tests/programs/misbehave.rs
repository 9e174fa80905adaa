//! Misbehaves in the way that its first argument names. Its answer is 7, unless it prints a file.

use std::io::Write;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let again = |mode: &str| {
        let mut command = Command::new(&arguments[0]);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.args([mode, &arguments[2]]).spawn().unwrap()
    };
    let mode = match arguments[1].as_str() {
        "as-told" => std::io::read_to_string(std::io::stdin()).unwrap(),
        mode => mode.to_owned(),
    };
    match mode.as_str() {
        "never-read" => {}
        "slow-start" => thread::sleep(Duration::from_millis(600)),
        "takes-1.2" => thread::sleep(Duration::from_millis(1200)),
        "trace" => {
            (0..arguments[2].parse().unwrap()).for_each(|step: u32| eprintln!("step {step}"))
        }
        "extra" => println!("7"),
        "echo" => return drop(std::io::copy(&mut std::io::stdin(), &mut std::io::stdout())),
        "print" => return std::io::stdout().write_all(&fs::read(&arguments[2]).unwrap()).unwrap(),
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
        // Two processes, which share their memory until they write to it.
        #[cfg(unix)]
        mode @ ("share-40" | "copy-40") => {
            extern "C" {
                fn fork() -> i32;
            }
            let mut memory = hint::black_box(vec![1_u8; 40 << 20]);
            // SAFETY: there is one thread, so the child is a whole copy.
            let is_child = unsafe { fork() } == 0;
            if mode == "copy-40" {
                memory.fill(2);
            }
            thread::sleep(Duration::from_millis(if mode == "copy-40" { 1900 } else { 400 }));
            hint::black_box(memory);
            if is_child {
                return;
            }
        }
        // Fields 14 and 15 are its CPU time, in hundredths of a second.
        "work-0.2" => loop {
            let times = fs::read_to_string("/proc/self/stat").unwrap();
            let ticks =
                times.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u32>().unwrap());
            if ticks.sum::<u32>() >= 20 {
                break;
            }
        },
        "abort" => process::abort(),
        "fail" => {
            eprintln!("first\n{}\tlast \x1bwords", "more\n".repeat(50));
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
