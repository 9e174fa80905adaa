//! `main` and `run` as a submission has them. They ignore the program's arguments, since
//! a judge may give its own.

use crate::error::Result;
use crate::input::scanner::Scanner;
use crate::output::handle::shared_output;
use crate::output::stdout::CAPACITY;
use crate::program::{run_on, with_large_stack};
use std::io::{Write, stdin};
use std::process::ExitCode;

pub fn main(solve: fn(&mut Scanner) -> Result<()>) -> ExitCode {
    with_large_stack(move || run_on(stdin(), "<stdin>", CAPACITY, &solve))
}

pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    run_on(stdin(), "<stdin>", CAPACITY, &|input| solve(input, shared_output()))
}
