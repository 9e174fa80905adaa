//! What a file's path says about it: whether it is an input, and which files may be its answer.
//!
//! The rule: an answer has the path of its input, with a word such as `in` replaced by a
//! word such as `ans`. Paths here start below the folder that is searched.

use itertools::Itertools;
use std::path::Path;

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_WORDS: [&str; 5] = ["ans", "answer", "answers", "expected", "sol"];
/// A file with such a word may be some program's output. So any of the words above wins.
const OUTPUT_WORDS: [&str; 3] = ["out", "output", "outputs"];

pub struct Name {
    /// The whole path, with `/` on every system. Different bytes give different texts.
    text: String,
    /// The runs of letters in `text`, and what stands between them.
    pieces: Vec<String>,
}

/// How a file's name follows from an input's. The fields are compared in order, and the least is best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// Whether the names differ in the case of a letter that is not part of a replaced word.
    pub has_other_case: bool,
    pub is_output: bool,
    layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// `1.in` with `1.ans` or `1.out`.
    Extension,
    /// Another input with one of those two extensions, such as `input1.txt` with `input1.out`.
    OtherExtension,
    /// `sampleinput1.txt` with `sampleanswer1.txt` or `sampleoutput1.txt`.
    InsideName,
    /// Whole words are replaced: as few as possible, and in a folder's name before the file's.
    Words { count: usize, first_place: usize },
    /// Polygon's `01` with `01.a`, and the first three layouts with one of the other words.
    Rare,
}

impl Rank {
    /// How far apart the two names are, whichever word the answer has.
    pub fn distance(self) -> (bool, Layout) {
        (self.has_other_case, self.layout)
    }
}

impl Name {
    pub fn of(path: &Path) -> Name {
        let mut text = String::new();
        for part in path {
            if !text.is_empty() {
                text.push('/');
            }
            for chunk in part.as_encoded_bytes().utf8_chunks() {
                text += chunk.valid();
                // No file's name has a NUL, so this cannot be taken for other text.
                text.extend(chunk.invalid().iter().map(|byte| format!("\0{byte}\0")));
            }
        }
        // This pair of words counts as one.
        let text = text.replace("expected_output", "expected");
        let runs = text.chars().chunk_by(|c| c.is_alphabetic());
        let pieces = runs.into_iter().map(|(_, run)| run.collect()).collect();
        Name { text, pieces }
    }

    pub fn lower_case(&self) -> String {
        self.text.to_lowercase()
    }

    fn file_name(&self) -> &str {
        self.text.rsplit('/').next().unwrap_or_default()
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        self.file_name().rsplit_once('.').is_some_and(|(_, end)| is_one_of(end, extensions))
    }

    /// `NAME.in` or `*input*.txt`.
    pub fn is_usual_input(&self) -> bool {
        self.has_extension(&["in"])
            || (self.has_extension(&["txt"]) && self.file_name().to_lowercase().contains("input"))
    }

    pub fn is_input(&self) -> bool {
        let has_word = self.pieces.iter().any(|piece| is_one_of(piece, &INPUT_WORDS));
        self.is_usual_input() || (has_word && !self.has_extension(&["ans", "out"]))
    }

    /// `.sol` is left out, because many other kinds of file have it.
    pub fn is_surely_an_answer(&self) -> bool {
        self.has_extension(&["ans", "answer", "expected"])
    }

    /// The files of one series, such as `1.out` and `20.out`, have the same pattern.
    pub fn pattern(&self) -> String {
        self.lower_case().replace(|c: char| c.is_ascii_digit(), "")
    }

    /// An input has the same key as each answer that `rank_by_words` finds for it.
    pub fn key(&self) -> String {
        let is_replaceable = |piece: &str| is_one_of(piece, &INPUT_WORDS) || is_answer_word(piece);
        let pieces =
            self.pieces.iter().map(|piece| if is_replaceable(piece) { "\0" } else { piece });
        pieces.collect::<String>().to_lowercase()
    }

    /// How likely `other`, which has the same key, is to be our answer. `None` if it cannot be.
    pub fn rank_by_words(&self, other: &Name) -> Option<Rank> {
        let mut places: Vec<usize> = Vec::new();
        let mut has_other_case = false;
        for (place, (ours, theirs)) in self.pieces.iter().zip(&other.pieces).enumerate() {
            if ours.to_lowercase() == theirs.to_lowercase() {
                has_other_case |= ours != theirs;
            } else if is_one_of(ours, &INPUT_WORDS) && is_answer_word(theirs) {
                places.push(place);
            } else {
                return None;
            }
        }
        let layout = Layout::Words { count: places.len(), first_place: *places.first()? };
        let is_output = places.iter().all(|&place| is_one_of(&other.pieces[place], &OUTPUT_WORDS));
        Some(Rank { has_other_case, is_output, layout })
    }

    /// The answers that the other layouts would give this file. `is_chosen` says that
    /// the user has named it as an input.
    pub fn guesses(&self, is_chosen: bool) -> Vec<Guess<'_>> {
        let mut guesses: Vec<Guess> = Vec::new();
        let name = self.file_name();
        if name.bytes().all(|byte| byte.is_ascii_digit()) {
            guesses.push(Guess {
                before: &self.text,
                word: ".a".into(),
                after: "",
                layout: Layout::Rare,
            });
        }
        if !is_chosen && !self.is_usual_input() {
            return guesses;
        }
        let name_start = self.text.len() - name.len();
        let stem = &self.text[..name_start + name.rfind('.').unwrap_or(name.len())];
        for word in ANSWER_WORDS.into_iter().chain(["out"]) {
            let layout = match word {
                "ans" | "out" if self.has_extension(&["in"]) => Layout::Extension,
                "ans" | "out" => Layout::OtherExtension,
                _ => Layout::Rare,
            };
            guesses.push(Guess { before: stem, word: format!(".{word}"), after: "", layout });
        }
        for (at, input) in name.to_ascii_lowercase().match_indices("input") {
            let (before, rest) = self.text.split_at(name_start + at);
            for word in ANSWER_WORDS.into_iter().chain(["output"]) {
                let is_usual = word == "answer" || word == "output";
                let layout = if is_usual { Layout::InsideName } else { Layout::Rare };
                guesses.push(Guess {
                    before,
                    word: word.into(),
                    after: &rest[input.len()..],
                    layout,
                });
            }
        }
        guesses
    }
}

/// A path that an answer may have: parts of the input's path, with a new word between them.
pub struct Guess<'a> {
    before: &'a str,
    word: String,
    after: &'a str,
    layout: Layout,
}

impl Guess<'_> {
    pub fn lower_case(&self) -> String {
        [self.before, &self.word, self.after].concat().to_lowercase()
    }

    /// `found` must be this path, apart from the case of its letters.
    pub fn rank(&self, found: &Name) -> Rank {
        // As with `INPUT.TXT` and `output.txt`, the case of an extension says nothing.
        let rest = self.after.rsplit_once('.').map_or(self.after, |(rest, _)| rest);
        let after_word = found.text.get(self.before.len() + self.word.len()..).unwrap_or_default();
        let has_same_case = found.text.starts_with(self.before) && after_word.starts_with(rest);
        let is_output = is_one_of(self.word.trim_start_matches('.'), &OUTPUT_WORDS);
        Rank { has_other_case: !has_same_case, is_output, layout: self.layout }
    }
}

fn is_one_of(piece: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(piece))
}

fn is_answer_word(piece: &str) -> bool {
    is_one_of(piece, &ANSWER_WORDS) || is_one_of(piece, &OUTPUT_WORDS)
}
