//! Giving each input its own answer, or none. Files are numbered by their place in one list.
//!
//! The likeliest pairs are made first, and a file is part of at most one pair.

use super::names::{Name, Rank};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::PathBuf;

/// What a file is to a test.
#[derive(Clone, PartialEq)]
pub enum Role {
    /// With the files that may equally well be its answer. Usually there is just one.
    Input(Vec<usize>),
    /// An input whose likeliest answer suits another input equally well.
    RivalInput(usize),
    AnswerWithoutInput,
    Answer,
    /// A file that belongs to no test, or an output beside a better answer.
    Other,
}

struct Candidate {
    rank: Rank,
    input: usize,
    answer: usize,
}

/// The role of each of `files`. The `chosen` one is an input, whatever its name.
pub fn roles(files: &[PathBuf], chosen: Option<usize>) -> Vec<Role> {
    let names = files.iter().map(|file| Name::of(file)).collect_vec();
    let candidates = candidates(&names, chosen);
    let by_input = candidates.iter().into_group_map_by(|it| it.input);
    let by_answer = candidates.iter().into_group_map_by(|it| it.answer);
    let mut roles = vec![Role::Other; files.len()];
    let mut used: HashSet<usize> = HashSet::new();
    let mut pairs: Vec<&Candidate> = Vec::new();
    for pair in &candidates {
        if used.contains(&pair.input) || used.contains(&pair.answer) {
            continue;
        }
        let rivals = by_answer[&pair.answer].iter();
        let rivals = rivals.filter(|it| it.rank == pair.rank && !used.contains(&it.input));
        let rivals = rivals.map(|it| it.input).unique().collect_vec();
        if rivals.len() == 1 {
            pairs.push(pair);
        }
        for input in rivals {
            roles[input] = Role::RivalInput(pair.answer);
            used.insert(input);
        }
        roles[pair.answer] = Role::Answer;
        used.insert(pair.answer);
    }
    for pair in &pairs {
        let unused = by_input[&pair.input].iter().filter(|it| !used.contains(&it.answer));
        let equals = unused.filter(|it| is_as_likely(it.rank, pair.rank)).map(|it| it.answer);
        roles[pair.input] = Role::Input([pair.answer].into_iter().chain(equals).unique().collect());
    }

    // A file that is left over belongs to a test if it looks like those in the pairs.
    let patterns = |file_of: fn(&Candidate) -> usize| -> HashSet<String> {
        pairs.iter().map(|pair| names[file_of(pair)].pattern()).collect()
    };
    let input_patterns = patterns(|pair| pair.input);
    let answer_patterns = patterns(|pair| pair.answer);
    let answer_folders = pairs.iter().map(|pair| files[pair.answer].parent());
    let mut answer_folders: HashSet<_> = answer_folders.collect();
    for pair in &pairs {
        answer_folders.remove(&files[pair.input].parent());
    }
    for (file, name) in names.iter().enumerate().filter(|(file, _)| !used.contains(file)) {
        let mut possible_inputs = by_answer.get(&file).into_iter().flatten();
        if chosen == Some(file) {
            roles[file] = Role::Input(Vec::new());
        } else if possible_inputs.any(|it| !it.rank.has_other_case) {
            // Its input has a likelier answer.
        } else if name.is_input() || input_patterns.contains(&name.pattern()) {
            roles[file] = Role::Input(Vec::new());
        } else if name.is_surely_an_answer()
            || answer_patterns.contains(&name.pattern())
            || answer_folders.contains(&files[file].parent())
        {
            roles[file] = Role::AnswerWithoutInput;
        }
    }
    roles
}

/// Every file that may be an input, with every file that may be its answer. The likeliest come first.
fn candidates(names: &[Name], chosen: Option<usize>) -> Vec<Candidate> {
    let by_key = (0..names.len()).into_group_map_by(|&file| names[file].key());
    let by_path = (0..names.len()).into_group_map_by(|&file| names[file].lower_case());
    let mut all: Vec<Candidate> = Vec::new();
    for (input, name) in names.iter().enumerate() {
        let is_chosen = chosen == Some(input);
        for guess in name.guesses(is_chosen) {
            for &answer in by_path.get(&guess.lower_case()).into_iter().flatten() {
                all.push(Candidate { rank: guess.rank(&names[answer]), input, answer });
            }
        }
        if is_chosen || name.is_input() {
            for &answer in &by_key[&name.key()] {
                let rank = name.rank_by_words(&names[answer]);
                all.extend(rank.map(|rank| Candidate { rank, input, answer }));
            }
        }
    }
    all.retain(|pair| pair.answer != pair.input && Some(pair.answer) != chosen);
    // A file belongs with the name that is closest to its own. So `A.in` never gets the `a.out` beside
    // `a.in`, and `in_a.in` never gets `ans_a.in` or its answer.
    let both_files =
        |pair: &Candidate| [pair.input, pair.answer].map(|file| (file, pair.rank.distance()));
    let least_distance = all.iter().flat_map(both_files).into_grouping_map().min();
    all.retain(|pair| pair.rank.distance() == least_distance[&pair.answer]);
    all.sort_by_key(|pair| pair.rank);
    all
}

/// Two files that both call themselves the answer are equally likely, in any layout.
fn is_as_likely(rank: Rank, best: Rank) -> bool {
    rank == best || (!rank.is_output && rank.has_other_case == best.has_other_case)
}
