//! Giving each input its own answer, or none. Files are numbered by their place in one list.
//!
//! Take a folder with `1.in`, `1.ans`, `1.out`, `2.in`, `2.out`, `3.ans`, `4.dat`, `4.diff`
//! and `notes.txt`.
//!
//! 1. **Claim.** Each input claims the files that some layout gives it (see `claims`).
//!    `1.in` claims `1.ans` and `1.out`, and `2.in` claims `2.out`.
//! 2. **Choose.** Each input keeps its best claims. `1.ans` wins over `1.out`, which some program
//!    must have written. Then that program has written `2.out` too, so `2.in` has no answer.
//! 3. **Sort the files.** Each input becomes a test. A file that nobody has claimed becomes one
//!    only if it looks like a part of a test. So `3.ans` is a test with no input.
//! 4. **Look at what is left.** `4.dat` and `4.diff` belong together, so they are a test that we
//!    cannot judge (see `unknown_pairs`). `notes.txt` is no test.

use super::cases::Test;
use super::claims::{Claim, claims_of};
use super::layouts::Name;
use super::listing::{has_extension, spelled};
use super::unknown_pairs::unknown_pairs;
use itertools::Itertools;
use kit::clean;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The tests among `files`, which are relative to `folder`. If one of them is `chosen`,
/// it is an input whatever its name, and we give only its test.
pub fn tests_among(folder: &Path, files: Vec<PathBuf>, chosen: Option<&Path>) -> Vec<Test> {
    let named = files.into_iter().map(|file| (Name::of(&file, Some(&*file) == chosen), file));
    // Where two cases would have the same name, the one in a usual layout keeps it.
    let in_order = named.sorted_by_cached_key(|(name, _)| !name.is_usual_input());
    let (names, files): (Vec<Name>, Vec<PathBuf>) = in_order.unzip();
    let chosen = files.iter().position(|file| Some(&**file) == chosen);

    let claims = claims_of(&names, chosen);
    let answers = choose_answers(folder, &files, &claims);
    let test_of_input = |input: usize| {
        let answers = answers[input].iter().map(|claim| (&*files[claim.file], claim.is_tie));
        test_of(folder, &files[input], &answers.collect_vec(), chosen.is_some())
    };
    if let Some(input) = chosen {
        return vec![test_of_input(input)];
    }

    let claimed: HashSet<usize> = claims.iter().flatten().map(|claim| claim.file).collect();
    let pairs = Pairs::of(&names, &files, &answers);
    let mut tests: Vec<Test> = Vec::new();
    let mut inputs: Vec<&Path> = Vec::new();
    let mut left_over: Vec<&Path> = Vec::new();
    for index in (0..files.len()).filter(|index| !claimed.contains(index)) {
        let (file, name) = (&files[index], &names[index]);
        if !claims[index].is_empty() || pairs.looks_like_input(name) {
            tests.push(test_of_input(index));
            inputs.push(file);
        } else if pairs.looks_like_answer(name, file) {
            tests.push(Test::broken(spelled(file), "it has no input"));
        } else if !folder.join(file).is_file() {
            // A broken link may stand for a whole folder of tests.
            tests.push(Test::broken(spelled(file), "it cannot be opened"));
        } else {
            left_over.push(file);
        }
    }
    tests.extend(unknown_pairs(&left_over, &inputs));
    tests
}

/// For each input, the files that may equally well be its answer. Usually there is just one.
///
/// A file that calls itself an answer wins over an output. That output was written by some
/// program, and so was its whole series: all outputs that lie in its folder in the same layout.
fn choose_answers(folder: &Path, files: &[PathBuf], claims: &[Vec<Claim>]) -> Vec<Vec<Claim>> {
    let series = |claim: &Claim| (files[claim.file].parent(), claim.layout);
    let is_true_answer =
        |claim: &Claim| !claim.is_output && folder.join(&files[claim.file]).is_file();
    let beside_answers = claims.iter().filter(|claims| claims.iter().any(is_true_answer)).flatten();
    let written: HashSet<_> = beside_answers.filter(|claim| claim.is_output).map(series).collect();
    let best_of = |claims: &Vec<Claim>| {
        let (mut outputs, answers): (Vec<Claim>, Vec<Claim>) =
            claims.iter().partition(|claim| claim.is_output);
        // Among outputs, those of the earliest layout win.
        outputs.retain(|output| {
            output.layout == claims[0].layout && !written.contains(&series(output))
        });
        if answers.is_empty() { outputs } else { answers }
    };
    claims.iter().map(best_of).collect()
}

/// What the files in the pairs look like.
struct Pairs<'a> {
    input_patterns: HashSet<String>,
    answer_patterns: HashSet<String>,
    /// The folders that hold answers and no inputs.
    answer_folders: HashSet<Option<&'a Path>>,
}

impl<'a> Pairs<'a> {
    fn of(names: &[Name], files: &'a [PathBuf], answers: &[Vec<Claim>]) -> Self {
        let pair = |(input, answers): (usize, &Vec<Claim>)| Some((input, answers.first()?.file));
        let (inputs, answers): (Vec<usize>, Vec<usize>) =
            answers.iter().enumerate().filter_map(pair).unzip();
        let patterns = |side: &[usize]| side.iter().map(|&file| names[file].pattern()).collect();
        let folders = |side: &[usize]| -> HashSet<_> {
            side.iter().map(|&file| files[file].parent()).collect()
        };
        Pairs {
            input_patterns: patterns(&inputs),
            answer_patterns: patterns(&answers),
            answer_folders: &folders(&answers) - &folders(&inputs),
        }
    }

    fn looks_like_input(&self, name: &Name) -> bool {
        name.is_input() || self.input_patterns.contains(&name.pattern())
    }

    fn looks_like_answer(&self, name: &Name, file: &Path) -> bool {
        name.is_surely_an_answer()
            || self.answer_patterns.contains(&name.pattern())
            || self.answer_folders.contains(&file.parent())
    }
}

/// With each of the `answers` comes whether it suits another input equally well. We refuse all ties.
fn test_of(folder: &Path, input: &Path, answers: &[(&Path, bool)], is_chosen: bool) -> Test {
    // Other extensions stay, since in `sum.in.1a` the extension tells the cases apart.
    let loses_extension = is_chosen || has_extension(input, "in inp txt");
    let name = spelled(&if loses_extension { input.with_extension("") } else { input.to_owned() });
    let mut paths = answers.iter().map(|(answer, _)| folder.join(answer));
    if let Some((answer, _)) = answers.iter().find(|(_, is_tie)| *is_tie) {
        Test::broken(name, format!("{} may be the answer of another input too", spelled(answer)))
    } else if answers.len() > 1 && !paths.clone().map(|it| clean::read(&it).ok()).all_equal() {
        let all = answers.iter().map(|(answer, _)| spelled(answer)).join(" and ");
        Test::broken(name, format!("{all} differ, and either may be its answer"))
    } else {
        Test::new(name, folder.join(input), paths.next())
    }
}
