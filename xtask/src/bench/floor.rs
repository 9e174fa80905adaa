//! The floor: a program that only reads its input. It is built on its own,
//! exactly as a submission is.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut chunk = vec![0_u8; 64 * 1024];
    let mut input = io::stdin().lock();
    while input.read(&mut chunk)? > 0 {}
    Ok(())
}
