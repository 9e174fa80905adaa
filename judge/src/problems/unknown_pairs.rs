//! Files that no layout pairs, but that look like an input with its answer, as `2.dat` and `2.diff` do.
//!
//! We cannot tell which of the two is the input. But if we left them out, a solution could pass
//! without being judged on them.

use super::cases::Test;
use super::layouts::Name;
use super::listing::{has_extension, is_one_of, spelled};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A file with one of these words in its path is about the problem, and is no test.
const NOTE_WORDS: &str = "note notes desc description descriptions statement statements editorial \
    tutorial explanation hint hints todo readme license makefile cmakelists \
    aux log interaction json xml cfg conf";

/// Tests that cannot be judged, for each group of `left_over` files that belong together.
/// `inputs` are those of the other tests.
pub fn unknown_pairs(left_over: &[&Path], inputs: &[&Path]) -> Vec<Test> {
    // Beside `1.in`, a file such as `1.txt` only describes that test.
    let known: HashSet<PathBuf> = inputs.iter().map(|input| input.with_extension("")).collect();
    let may_be_data = |file: &&&Path| {
        !known.contains(&file.with_extension("")) && !is_note(file) && !is_library(file)
    };
    let groups = left_over.iter().filter(may_be_data).into_group_map_by(|file| identity(file));
    let pairs = groups.into_values().filter(|group| group.len() > 1).sorted();
    pairs.flat_map(|group| tests_of(&group)).collect()
}

fn tests_of(group: &[&&Path]) -> Vec<Test> {
    if group.iter().all(|file| Name::of(file, false).has_answer_word()) {
        let reason = "it is an answer, and its input is missing; perhaps that was never generated";
        return group.iter().map(|answer| Test::broken(spelled(answer), reason)).collect();
    }
    let other = spelled(group[1]);
    let reason = format!(
        "with {other} it looks like a test, but we know no such layout; \
        rename them to NAME.in and NAME.ans, or move them to a folder called invalid"
    );
    vec![Test::broken(spelled(group[0]), reason)]
}

/// By custom, a name of capital letters alone is that of a note too, as `AUTHORS` is.
/// A letter or two may number a test.
fn is_note(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().as_encoded_bytes();
    (name.len() > 2 && name.iter().all(u8::is_ascii_uppercase))
        || spelled(file).split(|c: char| !c.is_alphabetic()).any(|word| is_one_of(word, NOTE_WORDS))
}

fn is_library(file: &Path) -> bool {
    let is_named_so =
        file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"lib"));
    has_extension(file, "so dll") || (is_named_so && has_extension(file, "a"))
}

/// What an input shares with its answer: the numbers in its path. If the file's own name has
/// no number, they also share that name, apart from the extension.
fn identity(file: &Path) -> (Vec<String>, String) {
    let numbers_in = |text: &str| {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        numbers.map(str::to_owned).collect_vec()
    };
    let has_number =
        !numbers_in(&file.file_name().unwrap_or_default().to_string_lossy()).is_empty();
    let stem = file.file_stem().filter(|_| !has_number).unwrap_or_default();
    (numbers_in(&file.to_string_lossy()), stem.to_string_lossy().to_lowercase())
}
