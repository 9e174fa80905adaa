//! The statement, word for word: enter anywhere on the border, walk cell by
//! cell, and try the locked doors again whenever a new key has turned up.

use crate::check::Plan;
use crate::solution::input::for_each_building;
use common_io::{Result, Scanner};
use itertools::iproduct;
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    for_each_building(input, |_, building| Ok(writeln!(output, "{}", documents(building.into()))?))
}

/// The statement gives every building an answer.
pub fn left_open(_: &mut Scanner) -> Result<Option<&'static str>> {
    Ok(None)
}

fn documents(Plan { rows, mut keys }: Plan) -> usize {
    let (height, width) = (rows.len(), rows[0].len());
    let on_border = |&(row, column): &(usize, usize)| {
        row == 0 || column == 0 || row == height - 1 || column == width - 1
    };
    let mut to_try: Vec<(usize, usize)> =
        iproduct!(0..height, 0..width).filter(on_border).collect();

    let mut locked = Vec::new();
    let mut visited = vec![vec![false; width]; height];
    let mut documents = 0;
    while let Some((row, column)) = to_try.pop() {
        if row >= height || column >= width || visited[row][column] {
            continue;
        }
        match rows[row][column] {
            b'*' => continue,
            door @ b'A'..=b'Z' if !keys.contains(&door.to_ascii_lowercase()) => {
                locked.push((row, column));
                continue;
            }
            key @ b'a'..=b'z' if !keys.contains(&key) => {
                keys.push(key);
                to_try.append(&mut locked);
            }
            b'$' => documents += 1,
            _ => {}
        }
        visited[row][column] = true;
        to_try.extend([
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ]);
    }
    documents
}
