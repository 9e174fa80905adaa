//! The problems' pages against the data, and their worked samples against trying every way.

use crate::support::loaded;
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn each_page_shows_its_problems_data() {
    for problem in judge::host::Problem::built_in("../fixtures".as_ref()) {
        let page = fs::read_to_string(format!("../docs/{}.md", problem.name)).unwrap();
        let settings = loaded(&problem).settings;
        for (title, file) in [("Input", "sample.in"), ("Output", "sample.ans")] {
            let text = fs::read_to_string(problem.folder.join(file)).unwrap();
            assert!(page.contains(&format!("{title}:\n\n```text\n{text}```")), "{file}");
        }
        assert!(page.contains(&format!("Baekjoon {})", settings.number.unwrap())));
        assert!(page.contains(&format!(
            "{} s, {} MB",
            settings.time().amount,
            settings.memory().amount
        )));
        let section = page.split("\n## ").find(|part| part.starts_with("Common mistakes")).unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| `"));
        let rows = rows
            .map(|row| {
                row.replace(
                    " (the statement gives no answer for this, so your solution does not get this case)",
                    "",
                )
            })
            .sorted()
            .collect_vec();
        let data = settings.mistakes.iter().map(|(name, title)| format!("| `{name}` | {title} |"));
        assert_eq!(rows, data.collect_vec());
    }
}

/// The page's worked sample, and the sample's lines as words.
fn worked(problem: &str) -> (String, Vec<Vec<String>>) {
    let page = fs::read_to_string(format!("../docs/{problem}.md")).unwrap();
    let section = page.split("\n## ").find(|part| part.starts_with("The example by hand")).unwrap();
    let sample = fs::read_to_string(format!("../fixtures/{problem}/sample.in")).unwrap();
    let lines = sample.lines().map(|line| line.split(' ').map(String::from).collect());
    (section.to_owned(), lines.collect())
}

/// The cells of a table, without its heading and its first column.
fn cells(section: &str) -> Vec<Vec<Option<usize>>> {
    let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
    let cell = |cell: &str| cell.trim_matches([' ', '*']).parse().ok();
    rows.map(|row| row.trim_matches('|').split('|').skip(1).map(cell).collect()).collect()
}

/// Each row has the best total for each place, over all walks that are one step longer.
fn table(
    rows: usize,
    places: usize,
    steps: impl Fn(usize, usize) -> Vec<(usize, usize)>,
) -> Vec<Vec<Option<usize>>> {
    let mut walks = vec![(1, 0)];
    let mut table = Vec::new();
    for row in 0..rows {
        let best = |place| walks.iter().filter(|walk| walk.0 == place).map(|walk| walk.1).max();
        table.push((1..=places).map(best).collect());
        let longer = |(place, total)| {
            steps(row, place).into_iter().map(move |(to, points)| (to, total + points))
        };
        walks = walks.into_iter().flat_map(longer).collect();
    }
    table
}

fn number(word: &str) -> usize {
    word.parse().unwrap()
}

#[test]
fn the_table_of_boardgame() {
    let (section, lines) = worked("boardgame");
    let steps = |played: usize, town: usize| {
        iproduct!(&lines[3..], [0, 1])
            .filter(|(road, end)| number(&road[*end]) == town)
            .map(|(road, end)| {
                (number(&road[1 - end]), if lines[1].get(played) == road.get(2) { 10 } else { 0 })
            })
            .collect()
    };
    assert_eq!(cells(&section), table(lines[1].len() + 1, number(&lines[2][0]), steps));
}

#[test]
fn the_table_of_travel() {
    let (section, lines) = worked("travel");
    let steps = |_, city: usize| {
        let flights = lines[1..].iter().filter(|flight| number(&flight[0]) == city);
        let landings = flights.map(|flight| (number(&flight[1]), number(&flight[2])));
        landings.filter(|landing| landing.0 > city).collect()
    };
    assert_eq!(cells(&section), table(number(&lines[0][1]), number(&lines[0][0]), steps));
}

#[test]
fn the_rounds_of_keys() {
    let (section, lines) = worked("keys");
    let map = lines[2..][..number(&lines[1][0])].iter().map(|row| row[0].as_bytes()).collect_vec();
    let mut rounds = vec![map.iter().map(|row| row.to_vec()).collect_vec()];
    let mut keys = Vec::new();
    loop {
        let mut after = rounds.last().unwrap().clone();
        let mut found = keys.clone();
        for (_, row, column) in iproduct!(0..100, 0..map.len(), 0..map[0].len()) {
            let is_wet = |r: usize, c: usize| {
                after.get(r).and_then(|row| row.get(c)).is_none_or(|&cell| cell == b'~')
            };
            let is_beside_water = [(row + 1, column), (row.wrapping_sub(1), column)]
                .into_iter()
                .chain([(row, column + 1), (row, column.wrapping_sub(1))])
                .any(|(r, c)| is_wet(r, c));
            let cell = map[row][column];
            let is_locked = cell.is_ascii_uppercase() && !keys.contains(&cell.to_ascii_lowercase());
            if is_beside_water && cell != b'*' && !is_locked {
                after[row][column] = b'~';
                found.push(cell);
            }
        }
        if rounds.last() == Some(&after) {
            break;
        }
        rounds.push(after);
        keys = found;
    }
    let row = |row: usize| rounds.iter().map(|map| str::from_utf8(&map[row]).unwrap()).join("   ");
    let picture = (0..map.len()).map(row).join("\n");
    assert!(section.contains(&picture), "the page should show\n{picture}");
}
