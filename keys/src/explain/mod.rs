//! The tour behind each answer.

mod json;
mod svg;
mod text;

use crate::model::Plan;
use crate::solution::input::{Building, DOCUMENT, FLOOR, WALL, for_each_building};
use common_io::{Result, Scanner};
use kit::explain::Format;
use std::collections::VecDeque;
use std::io::Write;

#[derive(Clone, Copy, PartialEq)]
enum State {
    OutOfReach,
    /// A door that can be walked up to, and no further.
    Locked,
    Reached,
}

/// A key, door or document. Rows and columns count from 1, as for the reader.
struct Spot {
    row: usize,
    column: usize,
    cell: char,
}

struct Tour {
    height: usize,
    width: usize,
    held: Vec<u8>,
    /// The map inside a ring of floor, inside a ring of wall.
    cells: Vec<u8>,
    /// One for each of `cells`.
    states: Vec<State>,
    /// All that is reached, in an order that can be walked.
    steps: Vec<Spot>,
    /// The doors that stay locked, sorted by letter.
    locked: Vec<Spot>,
}

pub fn explain(input: &mut Scanner, format: Format, output: &mut dyn Write) -> Result<()> {
    let mut picture = svg::Picture::new();
    let mut number = 0;
    for_each_building(input, |building| {
        // The command line holds our output until it is flushed, and all tours may not fit in memory.
        output.flush()?;
        number += 1;
        match format {
            Format::Text => {
                if number == 1 {
                    text::write_legend(output)?;
                }
                text::write(number, &Tour::of(building), output)?
            }
            Format::Json => json::write(&Tour::of(building), output)?,
            Format::Svg => picture.add(number, building),
        }
        Ok(())
    })?;
    if let Format::Svg = format {
        picture.finish(output)?;
    }
    Ok(())
}

/// The text for the building with this `index`, or for the last one if there are fewer.
#[cfg(feature = "generators")]
pub fn explain_answer(input: &mut Scanner, index: usize, output: &mut dyn Write) -> Result<()> {
    let mut number = 0;
    let mut chosen: Option<Tour> = None;
    for_each_building(input, |building| {
        if number <= index {
            number += 1;
            chosen = Some(Tour::of(building));
        }
        Ok(())
    })?;
    text::write_legend(output)?;
    Ok(chosen.map_or(Ok(()), |tour| text::write(number, &tour, output))?)
}

impl Tour {
    /// A breadth-first search from the top left, in which doors wait for their key.
    fn of(building: &Building) -> Tour {
        let height = building.height;
        let width = building.width;
        let stride = building.width + 4;
        let Plan { rows, keys: held } = building.into();
        let mut cells = vec![WALL; (height + 4) * stride];
        for (row, line) in cells.chunks_mut(stride).skip(1).take(height + 2).enumerate() {
            line[1..stride - 1].fill(FLOOR);
            if (1..=height).contains(&row) {
                line[2..2 + width].copy_from_slice(&rows[row - 1]);
            }
        }
        let spot = |index: usize| Spot {
            row: index / stride - 1,
            column: index % stride - 1,
            cell: cells[index].into(),
        };
        let letter = |cell: u8| usize::from(cell.to_ascii_lowercase() - b'a');

        let mut has_key = [false; 26];
        held.iter().for_each(|&key| has_key[letter(key)] = true);
        let mut states = vec![State::OutOfReach; cells.len()];
        let mut waiting: [Vec<usize>; 26] = Default::default();
        let mut steps = Vec::new();
        let mut queue = VecDeque::from([stride + 1]);
        while let Some(index) = queue.pop_front() {
            let cell = cells[index];
            if cell.is_ascii_uppercase() && !has_key[letter(cell)] {
                waiting[letter(cell)].push(index);
                continue;
            }
            states[index] = State::Reached;
            if cell != FLOOR {
                steps.push(spot(index));
            }
            if cell.is_ascii_lowercase() {
                has_key[letter(cell)] = true;
                queue.extend(waiting[letter(cell)].drain(..));
            }
            for next in [index - stride, index - 1, index + 1, index + stride] {
                if cells[next] != WALL && states[next] == State::OutOfReach {
                    // It counts as locked until it leaves the queue and turns out to be open.
                    states[next] = State::Locked;
                    queue.push_back(next);
                }
            }
        }
        let locked = waiting.into_iter().flatten().map(spot).collect();
        Tour { height, width, held, cells, states, steps, locked }
    }

    /// The cells of a row of the map, counted from 0.
    fn row(&self, row: usize) -> impl Iterator<Item = (u8, State)> + '_ {
        let start = (row + 2) * (self.width + 4) + 2;
        (start..start + self.width).map(|index| (self.cells[index], self.states[index]))
    }

    fn documents(&self) -> usize {
        self.steps.iter().filter(|step| step.cell == DOCUMENT.into()).count()
    }

    fn headline(&self, number: usize) -> String {
        let all = self.cells.iter().filter(|&&cell| cell == DOCUMENT).count();
        format!("Building {number}: documents collected: {} of {all}", self.documents())
    }

    fn held_keys(&self) -> String {
        let keys: String =
            (b'a'..=b'z').filter(|key| self.held.contains(key)).map(char::from).collect();
        format!("Keys held at the start: {}", if keys.is_empty() { "none" } else { &keys })
    }

    fn missing_keys(&self) -> String {
        let kinds = self.locked.chunk_by(|a, b| a.cell == b.cell);
        kinds.map(|doors| doors[0].cell.to_ascii_lowercase()).collect()
    }
}
