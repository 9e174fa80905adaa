//! Which file is the answer to which input. Paths here start below the named folder.
//!
//! The rule: take the whole words `in` and `input` in the input's path, and swap one or more
//! of them for `ans`, `answer`, `out` or `output`. Letter case never matters.
//!
//! Two simpler layouts are paired first, because users' saved cases rely on their pairs and
//! names: `NAME.in` with `NAME.ans` or `NAME.out`, and `*input*.txt` with `*output*.txt`.

use crate::languages::Language;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The likeliest first: where there are both, an `out` file is some program's output.
const ANSWER_WORDS: [&str; 4] = ["ans", "answer", "out", "output"];
/// Each further word would make five times as many names to look for.
const MOST_SWAPS: usize = 4;

/// Each file is an input with its answer, an input without one, some answer, or none of these.
#[derive(Default)]
pub struct Pairing<'a> {
    /// Those of the simple layouts come first.
    pub pairs: Vec<(&'a Path, &'a Path)>,
    pub unanswered: Vec<&'a Path>,
    pub others: Vec<&'a Path>,
}

/// With `only`, that file is the one input, whatever its name.
pub fn pair_up<'a>(files: &'a [PathBuf], only: Option<&Path>) -> Pairing<'a> {
    let files = files.iter().map(PathBuf::as_path);
    let by_name: HashMap<String, Vec<&Path>> = files.clone().into_group_map_by(|file| lower(file));
    let existing = |names: Vec<String>| -> Vec<&'a Path> {
        names.iter().filter_map(|name| by_name.get(name)).flatten().copied().collect()
    };
    let candidates = files.filter(|&file| only.is_none_or(|only| only == file));
    let (mut pairing, mut used) = (Pairing::default(), HashSet::new());

    for input in candidates.clone().filter(|file| only.is_some() || is_simple_input(file)) {
        let answers = existing(simple_answer_names(input));
        if let Some(answer) = closest(input, &answers) {
            pairing.pairs.push((input, answer));
            used.extend(answers.into_iter().chain([input]));
        }
    }

    let is_input = |file: &Path| only.is_some() || is_simple_input(file) || has_input_word(file);
    let (mut found, mut spare_answers) = (HashMap::new(), HashSet::new());
    for input in candidates.clone().filter(|file| !used.contains(file)) {
        let answers =
            existing(if is_input(input) { swapped_names(input) } else { polygon_name(input) });
        let best = answers.iter().copied().filter(|answer| lower(answer) == lower(answers[0]));
        found.extend(closest(input, &best.collect_vec()).map(|answer| (input, answer)));
        spare_answers.extend(answers);
    }
    // An answer is never an input, even if it has one of the words in its name.
    used.extend(found.values());
    for file in candidates.filter(|file| !used.contains(file)) {
        match found.get(file) {
            Some(answer) => pairing.pairs.push((file, answer)),
            None if spare_answers.contains(file) => {}
            None if is_input(file) => pairing.unanswered.push(file),
            None => pairing.others.push(file),
        }
    }
    pairing
}

/// With `/` on every system.
pub fn spelled(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}

fn lower(path: &Path) -> String {
    spelled(path).to_lowercase()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `a.in` and `A.in` may lie side by side, each with its own answer.
fn closest<'a>(input: &Path, answers: &[&'a Path]) -> Option<&'a Path> {
    let distance = |answer: &&Path| {
        (answer.parent() != input.parent(), answer.file_stem() != input.file_stem())
    };
    answers.iter().copied().min_by_key(distance)
}

fn is_simple_input(file: &Path) -> bool {
    let name = file_name(file);
    let is_input = name.ends_with(".in") || (name.contains("input") && name.ends_with(".txt"));
    // macOS packs a `._NAME` of its own beside each file in an archive.
    is_input && !name.starts_with("._")
}

fn simple_answer_names(input: &Path) -> Vec<String> {
    let (path, name) = (PathBuf::from(lower(input)), file_name(input));
    let mut names = vec![path.with_extension("ans"), path.with_extension("out")];
    for (at, word) in name.match_indices("input") {
        let (before, after) = (&name[..at], &name[at + word.len()..]);
        names.extend(
            ["answer", "output"].map(|new| path.with_file_name([before, new, after].concat())),
        );
    }
    names.iter().filter(|&name| *name != path).map(|name| spelled(name)).collect()
}

/// The words of a path in lower case, and what stands between them.
fn pieces(path: &Path) -> Vec<String> {
    let path = lower(path);
    let runs = path.chars().chunk_by(|c| c.is_alphabetic());
    runs.into_iter().map(|(_, run)| run.collect()).collect()
}

fn is_input_word(piece: &str) -> bool {
    piece == "in" || piece == "input"
}

/// Hidden files, programs and answers are no inputs, wherever they lie.
fn has_input_word(file: &Path) -> bool {
    let name = file_name(file);
    let is_other = name.starts_with('.') || name.ends_with(".ans") || name.ends_with(".out");
    !is_other && Language::of_file(file).is_err() && pieces(file).iter().any(|it| is_input_word(it))
}

/// The likeliest first: the fewest swaps, and a swap in a folder before one in the file's name.
fn swapped_names(input: &Path) -> Vec<String> {
    let pieces = pieces(input);
    let places = pieces.iter().positions(|it| is_input_word(it)).take(MOST_SWAPS).collect_vec();
    let mut names = Vec::new();
    for swapped in places.into_iter().powerset().skip(1) {
        for words in swapped.iter().map(|_| ANSWER_WORDS).multi_cartesian_product() {
            let mut name = pieces.clone();
            for (&place, word) in swapped.iter().zip(words) {
                name[place] = word.to_owned();
            }
            names.push(name.concat());
        }
    }
    names
}

/// Polygon numbers its inputs, as `01`, and calls the answer `01.a`.
fn polygon_name(file: &Path) -> Vec<String> {
    let is_numbered = file_name(file).bytes().all(|byte| byte.is_ascii_digit());
    Vec::from_iter(is_numbered.then(|| lower(file) + ".a"))
}
