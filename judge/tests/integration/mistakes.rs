//! Each mistake in a `problem.toml` is made here, by a small edit to the plain solution.
//!
//! What they print on the small cases is kept in `fixtures/<problem>/mistakes.toml`, from which
//! the judge names a user's mistake. `UPDATE_MISTAKES=1` writes those files again.

use crate::support::*;
use itertools::Itertools;
use judge::host::Case;
use pretty_assertions::assert_eq;
use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

/// A mistake's name, and pairs of code and what replaces it. A name that is repeated
/// has several ways in which people make it.
type Mistake = (&'static str, &'static [(&'static str, &'static str)]);

const CRASH: &str = "a crash";
const HEADER: &str = "\
# What each mistake prints on these cases, where that is not the answer.
# Written by: UPDATE_MISTAKES=1 cargo test -p judge mistakes::
";

const NUMBERED_CARDS: (&str, &str) =
    ("for &card in cards {", "for (played, &card) in cards.iter().enumerate() {");

#[rustfmt::skip]
const BOARDGAME: &[Mistake] = &[
    ("one_way", &[("roads[a].push(Road { to: b, colour });", "")]),
    ("start_anywhere", &[("best[1] = 0;", "best.fill(0);")]),
    ("zero_is_unreached",
        &[NUMBERED_CARDS, ("let points",
        "if played > 0 && best[road.to] == 0 { continue; } let points")]),
    ("may_stay", &[("let mut score = UNREACHED;", "let mut score = best[next.len()];")]),
    ("matching_only", &[("else { 0 }", "else { continue }")]),
    ("greedy_leaders",
        &[("best = next;",
        "best = next.iter().map(|&s| if next.iter().any(|&t| t > s) { UNREACHED } else {
        s }).collect();")]),
    ("two_levels_only",
        &[("best = next;",
        "best = next.iter().map(|&s| if next.iter().any(|&t| t >= s + 20) { UNREACHED } else {
        s }).collect();")]),
    ("first_visit_wins", &[("let points", "if score >= 0 { break; } let points")]),
    ("in_place", &[("next.push(score);",
        "best[next.len()] = best[next.len()].max(score); next.push(score);")]),
    ("last_card_dropped", &[("in cards {", "in &cards[..cards.len() - 1] {")]),
    ("one_card", &[("best_score(&cards, &roads))",
        "if card_count == 1 { 0 } else { best_score(&cards, &roads) })")]),
    ("thousand_cards",
        &[NUMBERED_CARDS, ("best[1] = 0;", "best[1] = 0; let mut table = vec![vec![]; 1000];"),
        ("best = next;", "table[played + 1] = next.clone(); best = next;")]),
    ("isolated_sentinel", &[("fold(0,", "fold(UNREACHED,")]),
];

const ANSWER: &str = "best.iter().map(|totals| totals[cities]).fold(0, i32::max)";

/// These edits fill the table with -1, and skip only the flights that do not exist.
#[rustfmt::skip]
const MINUS_ONE: [(&str, &str); 3] = [
    ("vec![NONE; cities + 1]; most_visited + 1]", "vec![-1; cities + 1]; most_visited + 1]"),
    ("let mut total = NONE;", "let mut total = -1;"),
    ("for from in 1..to", "for from in (1..to).filter(|&from| scores[to][from] != NONE)"),
];

/// This edit searches from city 1 by recursion. Further edits fill in the words in capitals: the
/// total of a city with no flights, the order of the two tests, and the total past M cities.
#[rustfmt::skip]
const BY_RECURSION: (&str, &str) = (ANSWER, "{
    fn rest(city: usize, left: usize, scores: &[Vec<i32>], memo: &mut Vec<Vec<Option<i32>>>) -> i32 {
        let is_last = city + 1 == scores.len();
        if IS_TOO_FAR { return TOO_FAR_TOTAL; }
        if is_last { return 0; }
        if let Some(total) = memo[left][city] { return total; }
        let flights = (city + 1..scores.len()).filter(|&to| scores[to][city] != NONE);
        let total = flights.map(|to| rest(to, left - 1, scores,
        memo) + scores[to][city]).fold(DEAD_END, i32::max);
        *memo[left][city].insert(total)
    }
    rest(1, most_visited, scores, &mut vec![vec![None; cities + 1]; most_visited + 1]) }");
const PAST_M: (&str, &str) = ("IS_TOO_FAR", "left == 0");
const AT_M: (&str, &str) = ("IS_TOO_FAR", "left == 1 && !is_last");

#[rustfmt::skip]
const TRAVEL: &[Mistake] = &[
    ("backward_kept", &[("for from in 1..to", "for from in 1..=cities")]),
    ("repeat_last_wins", &[("scores[to][from].max(score)", "score")]),
    ("repeat_first_wins",
        &[("scores[to][from].max(score)",
        "if scores[to][from] == NONE { score } else { scores[to][from] }")]),
    ("m_flights", &[("most_visited, &scores", "most_visited + 1, &scores")]),
    ("cap_one_short", &[("most_visited, &scores", "most_visited - 1, &scores")]),
    ("cap_ignored", &[("most_visited, &scores", "cities, &scores")]),
    ("exactly_m", &[(ANSWER, "best[most_visited][cities].max(0)")]),
    ("start_anywhere", &[("best[1][1] = 0;", "best[1].fill(0);")]),
    ("one_state_per_city", &[("best[visited][to] = total;", "best[visited][to] = total;
        let top = best.iter().map(|totals| totals[to]).max().unwrap();
        best.iter_mut().filter(|totals| totals[to] < top).for_each(|totals| totals[to] = NONE);"),
        ("for visited in 2..=most_visited {\n        for to in 2..=cities {",
        "for to in 2..=cities { for visited in 2..=most_visited {")]),
    ("in_place", &[("for _ in 0..flights {", "let mut list = Vec::new(); for _ in 0..flights {"),
        ("scores[to][from] = scores[to][from].max(score);",
        "if from < to { list.push((from, to, score)); }"),
        ("best_total(cities, most_visited, &scores))",
        "{ let mut best = vec![NONE; cities + 1]; best[1] = 0;
        for &(from, to, score) in &list.repeat(most_visited - 1) {
        best[to] = best[to].max(best[from] + score); }
        best[cities].max(0) })")]),
    ("stop_when_no_gain",
        &[("for to in",
        "if visited > 3 && best[visited - 1][cities] <= best[visited - 2][cities] { break;
        } for to in")]),
    ("stop_when_no_gain", &[("let mut total = NONE;", "let mut total = best[visited - 1][to];"),
        ("for to in",
        "if visited > 2 && best[visited - 1][cities] == best[visited - 2][cities] { break;
        } best[visited][1] = 0; for to in")]),
    ("dead_end", &[(ANSWER,
        "best[..most_visited].concat().into_iter().fold(best[most_visited][cities], i32::max)")]),
    ("any_end", &[(ANSWER, "best.concat().into_iter().fold(0, i32::max)")]),
    ("minus_one_plus_score", &MINUS_ONE),
    ("minus_one_plus_score", &[MINUS_ONE[0], MINUS_ONE[1], MINUS_ONE[2],
        ("2..=most_visited", "1..=most_visited")]),
    ("minus_one_plus_score", &[BY_RECURSION, PAST_M, ("TOO_FAR_TOTAL", "-1"), ("DEAD_END", "-1")]),
    ("minus_one_plus_score", &[BY_RECURSION, PAST_M, ("TOO_FAR_TOTAL", "-1"), ("DEAD_END", "0")]),
    ("minus_one_plus_score", &[BY_RECURSION, AT_M, ("TOO_FAR_TOTAL", "-1"), ("DEAD_END", "-1")]),
    ("minus_one_plus_score", &[BY_RECURSION, AT_M, ("TOO_FAR_TOTAL", "-1"), ("DEAD_END", "0")]),
    ("minus_one_plus_score", &[BY_RECURSION, AT_M, ("TOO_FAR_TOTAL", "NONE"), ("DEAD_END", "-1")]),
    ("missing_flight_is_zero",
        &[("vec![NONE; cities + 1]; cities + 1]", "vec![0; cities + 1]; cities + 1]")]),
    ("assumes_concave", &[("most_visited + 1]", "cities + 1]"), ("2..=most_visited", "2..=cities"),
        (ANSWER, "(0..=10_000).map(|penalty| {
        (1..=cities).map(|visited| best[visited][cities]
            - penalty * (visited as i32 - most_visited as i32)).max().unwrap()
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
const LEAKS: [(&str, &str); 5] = [
    ("let mut waiting: [Vec<(usize, usize)>; 26] = Default::default();", ""),
    ("let cell = map[row][column];",
        "let Some(&cell) = map.get(row).and_then(|cells| cells.get(column)) else { continue };"),
    ("keys: &str)", "keys: &str, waiting: &mut [Vec<(usize, usize)>; 26])"),
    (BEFORE_BUILDINGS, "let mut waiting = Default::default(); let mut answers"),
    (COUNT, "count_documents(&map, word(), &mut waiting)"),
];

/// These edits search again and again, with the keys found so far, while the count grows.
#[rustfmt::skip]
const IN_ROUNDS: [(&str, &str); 3] = [
    ("queue.extend(waiting[letter(cell)].drain(..));", "keys.push(cell.into());"),
    ("keys: &str)", "keys: &mut String)"),
    (COUNT, "{ let (mut keys, mut last) = (word().to_owned(), FIRST_COUNT);
        loop { let count = count_documents(&map, &mut keys); if last == Some(count) { break count;
        } last = Some(count); } }"),
];

#[rustfmt::skip]
const KEYS: &[Mistake] = &[
    ("no_return_to_doors", &[("queue.extend(waiting[letter(cell)].drain(..));", "")]),
    ("last_waiting_door_only",
        &[("waiting[letter(cell)].push", "waiting[letter(cell)].clear(); waiting[letter(cell)].push")]),
    ("stop_when_no_document", &[IN_ROUNDS[0], IN_ROUNDS[1], IN_ROUNDS[2], ("FIRST_COUNT", "Some(0)")]),
    ("stop_when_no_document", &[IN_ROUNDS[0], IN_ROUNDS[1], IN_ROUNDS[2], ("FIRST_COUNT", "None")]),
    ("border_door_forgotten",
        &[BORDER, ("waiting[letter(cell)].push",
        "if on_border { continue; } waiting[letter(cell)].push")]),
    ("border_doors_free",
        &[BORDER, ("if cell.is_ascii_uppercase()", "if !on_border && cell.is_ascii_uppercase()")]),
    ("border_key_skipped",
        &[BORDER, ("if cell.is_ascii_lowercase()", "if !on_border && cell.is_ascii_lowercase()")]),
    ("floor_entry_only",
        &[BORDER, ("&& !seen[r][c]",
        "&& !seen[r][c] && (ring(row, column) > 0 || map[r][c] == b'.')")]),
    ("one_entrance", &[BORDER, ("let mut documents", "let mut is_inside = false; let mut documents"),
        ("seen[r][c] = true;",
        "if ring(row, column) == 0 && ring(r, c) == 1 && std::mem::replace(&mut is_inside, true) {
        continue; } seen[r][c] = true;")]),
    ("one_side_missed", &[BORDER, ("&& !seen[r][c]", "&& !seen[r][c] && (row, ring(r, c)) != (0, 1)")]),
    ("one_side_missed",
        &[BORDER, ("&& !seen[r][c]", "&& !seen[r][c] && (row, ring(r, c)) != (height - 1, 1)")]),
    ("one_side_missed",
        &[BORDER, ("&& !seen[r][c]", "&& !seen[r][c] && (column, ring(r, c)) != (0, 1)")]),
    ("one_side_missed",
        &[BORDER, ("&& !seen[r][c]", "&& !seen[r][c] && (column, ring(r, c)) != (width - 1, 1)")]),
    ("corner_counted_twice",
        &[BORDER, ("documents += 1;",
        "documents += if depth(row, column) == [1, 1] { 2 } else { 1 };")]),
    ("key_used_up", &[("} else if cell == b'$'",
        "} else if cell.is_ascii_uppercase() { has_key[letter(cell)] = false;
        } else if cell == b'$'")]),
    ("all_keys_free", &[("keys.bytes()", "keys.bytes().chain(map.concat())")]),
    ("given_keys_ignored", &[("keys.bytes()", "keys.bytes().take(0)")]),
    ("first_given_key_only", &[("keys.bytes()", "keys.bytes().take(1)")]),
    ("zero_is_a_key", &[(".filter(u8::is_ascii_lowercase)", ""),
        ("letter(key)", "1_u32.wrapping_shl(key.wrapping_sub(b'a').into()).ilog2() as usize")]),
    ("diagonal", &[("[(up, column),", "[(up, left), (up, column + 1), (row + 1, left),
        (row + 1, column + 1), (up, column),")]),
    ("document_blocks", &[("documents += 1;", "documents += 1; continue;")]),
    ("h_w_swapped", &[("let height: usize", "let first: usize"),
        ("let width: usize", "let width = first; let height: usize"),
        ("let mut map",
        "let cells: String = (0..width).map(|_| word()).collect();
        let mut rows = cells.as_bytes().chunks(width); let mut map"),
        ("word().as_bytes()", "rows.next().unwrap()")]),
    ("keys_leak", &[(BEFORE_BUILDINGS, "let mut held = String::new(); let mut answers"),
        (COUNT, "{ held += word(); count_documents(&map, &held) }")]),
    ("count_leaks", &[(BEFORE_BUILDINGS, "let mut sum = 0; let mut answers"),
        (COUNT, "{ sum += count_documents(&map, word()); sum }")]),
    ("waiting_doors_leak", &[LEAKS[0], LEAKS[1], LEAKS[2], LEAKS[3], LEAKS[4]]),
    ("waiting_doors_leak", &[LEAKS[0], LEAKS[1], LEAKS[2], LEAKS[3], LEAKS[4],
        ("let up =", "seen[row][column] = true; let up =")]),
    ("map_leaks", &[(BEFORE_BUILDINGS, "let mut map = vec![vec![b'.'; 102]; 102]; let mut answers"),
        ("let mut map = vec![vec![b'.'; width + 2]; height + 2];", ""),
        (COUNT, "{ let part = map[..height + 2].iter().map(|row| row[..width + 2].to_vec());
        count_documents(&part.collect::<Vec<_>>(), word()) }")]),
];

/// One program that holds every mistake as a module. Its argument picks one, by index.
fn build(name: &str, mistakes: &[Mistake]) -> PathBuf {
    let plain = fs::read_to_string(root().join(name).join("src/plain.rs")).unwrap();
    let mut modules = String::new();
    let mut arms = String::new();
    for (index, (fixture, edits)) in mistakes.iter().enumerate() {
        let code =
            edits.iter().fold(plain.replace("fn main", "pub fn main"), |code, (old, new)| {
                assert_eq!(code.matches(old).count(), 1, "{fixture}: {old}");
                code.replace(old, new)
            });
        modules += &format!("mod m{index} {{\n{code}}}\n");
        arms += &format!("\"{index}\" => m{index}::main(),");
    }
    let main =
        format!("fn main() {{ match &*std::env::args().nth(1).unwrap() {{ {arms} _ => {{}} }} }}");
    let file = format!("{name}_mistakes.rs");
    let folder = folder_of([(&file, format!("#![allow(unused)]\n{modules}{main}"))]);
    rustc(&folder.path().join(file), "2021", env!("CARGO_TARGET_TMPDIR").as_ref())
}

fn prove(name: &str, mistakes: &[Mistake]) {
    let problem = problems().into_iter().find(|problem| problem.name == name).unwrap();
    let listed = loaded(&problem).settings.mistakes;
    assert_eq!(
        listed.keys().collect_vec(),
        mistakes.iter().map(|mistake| mistake.0).dedup().sorted().collect_vec()
    );
    let program = build(name, mistakes);
    let cases = loaded(&problem).cases;
    let wrong_output = |index: usize, case: &Case| {
        let folder = folder_of([("clean", case.read().unwrap().input)]);
        let input = File::open(folder.path().join("clean")).unwrap();
        let answer = String::from_utf8(case.read().unwrap().answer).unwrap();
        let (code, printed) = outcome(Command::new(&program).arg(index.to_string()).stdin(input));
        let printed =
            if code == 0 { printed.split_whitespace().join(" ") } else { CRASH.to_owned() };
        Some(printed).filter(|printed| !printed.split(' ').eq(answer.split_whitespace()))
    };

    // A case that a user has added plays no part, unless the file is written again.
    let file = problem.folder.join("mistakes.toml");
    let is_update = env::var_os("UPDATE_MISTAKES").is_some();
    let old = fs::read_to_string(&file).unwrap_or_default();
    let is_fair =
        |case: &&Case| problem.kit.unwrap().fair_input(&case.read().unwrap().input).is_ok();
    let is_listed = |case: &&Case| is_update || old.contains(&format!("    {:?},\n", case.name));
    let small = cases.iter().filter(is_fair).filter(is_listed).collect_vec();

    let mut new = format!(
        "{HEADER}cases = [\n{}]\n",
        small.iter().map(|case| format!("    {:?},\n", case.name)).join("")
    );
    let mut seen = HashMap::new();
    let mut faults = Vec::new();
    for (index, &(mistake, _)) in mistakes.iter().enumerate() {
        let own = cases.iter().find(|case| case.name == mistake).unwrap();
        let own_output = wrong_output(index, own);
        let wrong = small
            .iter()
            .filter_map(|case| Some((&case.name, wrong_output(index, case)?)))
            .collect_vec();
        // The judge names no mistake for a crash, nor for a case that it skips.
        let can_be_named = is_fair(&own) && own_output.as_deref() != Some(CRASH);
        for (is_fault, fault) in [
            (own_output.is_none(), "passes its own case"),
            (wrong.len() == small.len(), "is merely broken"),
            (can_be_named && wrong.len() < 3, "fails under three cases"),
            (can_be_named && wrong.iter().any(|(_, printed)| printed == CRASH), "crashes"),
            (
                can_be_named
                    && seen.insert(wrong.clone(), mistake).is_some_and(|other| other != mistake),
                "has a twin",
            ),
        ] {
            faults.extend(is_fault.then(|| format!("{mistake} {fault}")));
        }
        if can_be_named {
            new += &format!("\n[[{mistake}]]\n");
            new.extend(wrong.iter().map(|(case, printed)| format!("{case} = {printed:?}\n")));
        }
    }
    assert_eq!(faults, [""; 0]);
    if is_update {
        fs::write(&file, &new).unwrap();
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), new, "run with UPDATE_MISTAKES=1");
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
