//! Each row of "Common mistakes" is made, by a small edit to the plain solution,
//! and the fixture that the row names must catch it.

mod support;

use itertools::Itertools;
use judge::problems::Settings;
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::process::Command;
use support::*;

/// A fixture's name, and pairs of code and what replaces it.
type Mistake = (&'static str, &'static [(&'static str, &'static str)]);

const NUMBERED_CARDS: (&str, &str) =
    ("for &card in cards {", "for (played, &card) in cards.iter().enumerate() {");

#[rustfmt::skip]
const BOARDGAME: &[Mistake] = &[
    ("one_way", &[("roads[a].push(Road { to: b, colour });", "")]),
    ("start_anywhere", &[("best[1] = 0;", "best.fill(0);")]),
    ("zero_is_unreached", &[NUMBERED_CARDS, ("let points", "if played > 0 && best[road.to] == 0 { continue; } let points")]),
    ("may_stay", &[("let mut score = UNREACHED;", "let mut score = best[next.len()];")]),
    ("matching_only", &[("else { 0 }", "else { continue }")]),
    ("greedy_leaders", &[("best = next;", "best = next.iter().map(|&s| if next.iter().any(|&t| t > s) { UNREACHED } else { s }).collect();")]),
    ("two_levels_only", &[("best = next;", "best = next.iter().map(|&s| if next.iter().any(|&t| t >= s + 20) { UNREACHED } else { s }).collect();")]),
    ("first_visit_wins", &[("let points", "if score >= 0 { break; } let points")]),
    ("in_place", &[("next.push(score);", "best[next.len()] = best[next.len()].max(score); next.push(score);")]),
    ("last_card_dropped", &[("in cards {", "in &cards[..cards.len() - 1] {")]),
    ("thousand_cards", &[NUMBERED_CARDS, ("best[1] = 0;", "best[1] = 0; let mut table = vec![vec![]; 1000];"), ("best = next;", "table[played + 1] = next.clone(); best = next;")]),
    ("isolated_sentinel", &[("fold(0,", "fold(UNREACHED,")]),
];

const ANSWER: &str = "best.iter().map(|totals| totals[cities]).fold(0, i32::max)";

#[rustfmt::skip]
const TRAVEL: &[Mistake] = &[
    ("backward_kept", &[("for from in 1..to", "for from in 1..=cities")]),
    ("repeat_last_wins", &[("scores[to][from].max(score)", "score")]),
    ("repeat_first_wins", &[("scores[to][from].max(score)", "if scores[to][from] == NONE { score } else { scores[to][from] }")]),
    ("m_flights", &[("most_visited, &scores", "most_visited + 1, &scores")]),
    ("cap_one_short", &[("most_visited, &scores", "most_visited - 1, &scores")]),
    ("cap_ignored", &[("most_visited, &scores", "cities, &scores")]),
    ("exactly_m", &[(ANSWER, "best[most_visited][cities].max(0)")]),
    ("start_anywhere", &[("best[1][1] = 0;", "best[1].fill(0);")]),
    ("one_state_per_city", &[("best[visited][to] = total;", "best[visited][to] = total;
        let top = best.iter().map(|totals| totals[to]).max().unwrap();
        best.iter_mut().filter(|totals| totals[to] < top).for_each(|totals| totals[to] = NONE);"),
        ("for visited in 2..=most_visited {\n        for to in 2..=cities {", "for to in 2..=cities { for visited in 2..=most_visited {")]),
    ("in_place", &[("best[visited - 1][from] +", "best[visited - 1][from].max(best[visited][from]) +")]),
    ("stop_when_no_gain", &[("for to in", "if visited > 3 && best[visited - 1][cities] <= best[visited - 2][cities] { break; } for to in")]),
    ("assumes_concave", &[("most_visited + 1]", "cities + 1]"), ("2..=most_visited", "2..=cities"), (ANSWER, "(0..=10_000).map(|penalty| {
        (1..=cities).map(|visited| best[visited][cities] - penalty * (visited as i32 - most_visited as i32)).max().unwrap()
    }).min().unwrap()")]),
    ("sixteen_bits", &[("= total;", "= if total < 0 { total } else { (total as u16).into() };")]),
    ("unreachable_sentinel", &[("fold(0,", "fold(NONE,")]),
];

const BORDER: (&str, &str) = (
    "let cell = map[row][column];",
    "let cell = map[row][column];
    let depth = |r: usize, c: usize| [r.min(height - 1 - r), c.min(width - 1 - c)];
    let ring = |r: usize, c: usize| depth(r, c).into_iter().min().unwrap();
    let on_border = ring(row, column) == 1;",
);
const BEFORE_BUILDINGS: &str = "let mut answers";
const COUNT: &str = "count_documents(&map, word())";

#[rustfmt::skip]
const KEYS: &[Mistake] = &[
    ("no_return_to_doors", &[("queue.extend(waiting[letter(cell)].drain(..));", "")]),
    ("border_door_forgotten", &[BORDER, ("waiting[letter(cell)].push", "if on_border { continue; } waiting[letter(cell)].push")]),
    ("border_doors_free", &[BORDER, ("if cell.is_ascii_uppercase()", "if !on_border && cell.is_ascii_uppercase()")]),
    ("border_key_skipped", &[BORDER, ("if cell.is_ascii_lowercase()", "if !on_border && cell.is_ascii_lowercase()")]),
    ("floor_entry_only", &[BORDER, ("&& !seen[r][c]", "&& !seen[r][c] && (ring(row, column) > 0 || map[r][c] == b'.')")]),
    ("one_entrance", &[BORDER, ("let mut documents", "let mut is_inside = false; let mut documents"),
        ("seen[r][c] = true;", "if ring(row, column) == 0 && ring(r, c) == 1 && std::mem::replace(&mut is_inside, true) { continue; } seen[r][c] = true;")]),
    ("corner_counted_twice", &[BORDER, ("documents += 1;", "documents += if depth(row, column) == [1, 1] { 2 } else { 1 };")]),
    ("key_used_up", &[("} else if cell == b'$'", "} else if cell.is_ascii_uppercase() { has_key[letter(cell)] = false; } else if cell == b'$'")]),
    ("all_keys_free", &[("keys.bytes()", "keys.bytes().chain(map.concat())")]),
    ("given_keys_ignored", &[("keys.bytes()", "keys.bytes().take(0)")]),
    ("first_given_key_only", &[("keys.bytes()", "keys.bytes().take(1)")]),
    ("zero_is_a_key", &[(".filter(u8::is_ascii_lowercase)", ""), ("letter(key)", "1_u32.wrapping_shl(key.wrapping_sub(b'a').into()).ilog2() as usize")]),
    ("diagonal", &[("[(up, column),", "[(up, left), (up, column + 1), (row + 1, left), (row + 1, column + 1), (up, column),")]),
    ("document_blocks", &[("documents += 1;", "documents += 1; continue;")]),
    ("h_w_swapped", &[("let (height, width): (", "let (width, height): (")]),
    ("keys_leak", &[(BEFORE_BUILDINGS, "let mut held = String::new(); let mut answers"), (COUNT, "{ held += word(); count_documents(&map, &held) }")]),
    ("count_leaks", &[(BEFORE_BUILDINGS, "let mut sum = 0; let mut answers"), (COUNT, "{ sum += count_documents(&map, word()); sum }")]),
    ("waiting_doors_leak", &[("let mut waiting: [Vec<(usize, usize)>; 26] = Default::default();", ""),
        ("keys: &str)", "keys: &str, waiting: &mut [Vec<(usize, usize)>; 26])"),
        (BEFORE_BUILDINGS, "let mut waiting = Default::default(); let mut answers"), (COUNT, "count_documents(&map, word(), &mut waiting)")]),
];

fn prove(name: &str, mistakes: &[Mistake]) {
    let settings =
        Settings::of(problems().iter().find(|problem| problem.name == name).unwrap()).unwrap();
    let rows = settings.mistakes.iter().map(|row| &*row.0).collect_vec();
    assert_eq!(rows, mistakes.iter().map(|mistake| mistake.0).collect_vec());

    // One program holds them all, as modules, and its argument picks one.
    let plain = fs::read_to_string(root().join(name).join("src/plain.rs")).unwrap();
    let (mut modules, mut arms) = (String::new(), String::new());
    for (fixture, edits) in mistakes {
        let code =
            edits.iter().fold(plain.replace("fn main", "pub fn main"), |code, (old, new)| {
                assert_eq!(code.matches(old).count(), 1, "{fixture}: {old}");
                code.replace(old, new)
            });
        modules += &format!("mod {fixture} {{\n{code}}}\n");
        arms += &format!("{fixture:?} => {fixture}::main(),");
    }
    let main =
        format!("fn main() {{ match &*std::env::args().nth(1).unwrap() {{ {arms} _ => {{}} }} }}");
    let folder = folder_of([("all.rs", format!("#![allow(unused)]\n{modules}{main}"))]);
    let program = rustc(&folder.path().join("all.rs"), "2021", folder.path());

    let passes = |mistake: &str, fixture: &str| {
        let input = root().join(format!("fixtures/{name}/{fixture}.in"));
        let answer = fs::read_to_string(input.with_extension("ans")).unwrap();
        outcome(Command::new(&program).arg(mistake).stdin(File::open(input).unwrap()))
            == (0, answer)
    };
    for mistake in &rows {
        assert!(!passes(mistake, mistake), "{mistake} is not caught");
        assert!(rows.iter().any(|other| passes(mistake, other)), "{mistake} is merely broken");
    }
}

#[test]
fn boardgame() {
    prove("boardgame", BOARDGAME);
}

#[test]
fn travel() {
    prove("travel", TRAVEL);
}

#[test]
fn keys() {
    prove("keys", KEYS);
}
