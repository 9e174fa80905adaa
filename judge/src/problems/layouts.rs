//! The ways in which test data is laid out. docs/other-problems.md shows the same table.
//!
//! In each layout, an answer has the path of its input, with some parts replaced by other words.
//! Paths here start below the folder that is searched.

use super::listing::is_one_of;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

const INPUT_WORDS: &str = "in inp input inputs";
const ANSWER_WORDS: &str = "ans answer answers expected expected_output sol out output outputs";
const ANSWER_EXTENSIONS: &str = ".ans .answer .answers .expected .sol .out .output .outputs";
/// A file that has only such a word may be some program's output, and not the answer.
const OUTPUT_WORDS: &str = "out output outputs .out .output .outputs";

/// The parts of an input's path that may be replaced, and the words that may stand there.
pub struct Layout(fn(&Name) -> Vec<Range<usize>>, &'static str);

/// If a file fits two layouts, the earlier one gets it.
pub const LAYOUTS: [Layout; 9] = [
    // 1.in with 1.ans
    Layout(|name| name.extension_if(name.has_extension(".in .inp")), ANSWER_EXTENSIONS),
    // input1.txt with input1.ans
    Layout(|name| name.extension_if(name.is_usual_input()), ANSWER_EXTENSIONS),
    // sampleinput1.txt with sampleoutput1.txt
    Layout(Name::input_inside_file_name, "answer output"),
    // in/1.txt with out/1.txt
    Layout(|name| name.input_words(0..name.file_start), ANSWER_WORDS),
    // in1.txt with ans1.txt
    Layout(|name| name.input_words(name.file_start..name.text.len()), ANSWER_WORDS),
    // input/input1.txt with output/output1.txt
    Layout(|name| name.input_words(0..name.text.len()), ANSWER_WORDS),
    // sampleinput1.txt with sampleexpected1.txt
    Layout(Name::input_inside_file_name, "ans answers expected sol"),
    // 01 with 01.a
    Layout(|name| name.extension_if(is_number(name.file_name())), ".a"),
    // I.1 with O.1
    Layout(|name| name.first_letter_if(name.is_usaco_input()), "O o"),
];

/// The files that have each path.
pub type Index<'a> = BTreeMap<&'a str, Vec<usize>>;

impl Layout {
    /// The files that may be the answer of `input`, and whether each may be only an output.
    pub fn answers(&self, input: &Name, index: &Index) -> Vec<(usize, bool)> {
        let Layout(parts, words) = self;
        // We build the paths from the left, and drop each start that no file has.
        let starts_a_path = |(start, _): &(String, bool)| {
            index.range(start.as_str()..).next().is_some_and(|(path, _)| path.starts_with(start))
        };
        let mut starts: Vec<(String, bool)> = vec![(String::new(), true)];
        let mut done = 0;
        for part in parts(input) {
            let (between, old) = (&input.text[done..part.start], &input.text[part.clone()]);
            let choices = starts.iter().cartesian_product(words.split(' ').chain([old]));
            let longer = choices.map(|((start, is_output), word)| {
                let is_output = *is_output && (word == old || is_one_of(word, OUTPUT_WORDS));
                (format!("{start}{between}{word}"), is_output)
            });
            starts = longer.filter(starts_a_path).collect();
            done = part.end;
        }
        let mut answers: Vec<(usize, bool)> = Vec::new();
        for (start, is_output) in starts {
            let path = start + &input.text[done..];
            let files = index.get(&*path).filter(|_| path != input.text).into_iter().flatten();
            answers.extend(files.map(|&file| (file, is_output)));
        }
        answers
    }
}

pub struct Name {
    /// The whole path, with `/` on every system. Our words and the extension are in lower case.
    pub text: String,
    file_start: usize,
    /// Whether the user has named this file as an input.
    is_chosen: bool,
}

impl Name {
    pub fn of(path: &Path, is_chosen: bool) -> Name {
        let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
        // No file's name has a NUL, so a byte that is not UTF-8 cannot be taken for other text.
        let marked = |bytes: &[u8]| bytes.iter().map(|byte| format!("\0{byte}\0")).join("");
        let text = chunks.map(|chunk| chunk.valid().to_owned() + &marked(chunk.invalid())).join("");
        let mut name = Name::with_text(text.replace(std::path::MAIN_SEPARATOR, "/"), is_chosen);
        let parts = [name.words(INPUT_WORDS), name.words(ANSWER_WORDS), vec![name.extension()]];
        for part in parts.concat() {
            name.text[part].make_ascii_lowercase();
        }
        name
    }

    fn with_text(text: String, is_chosen: bool) -> Name {
        Name { file_start: text.rfind('/').map_or(0, |slash| slash + 1), text, is_chosen }
    }

    pub fn in_lower_case(&self) -> Name {
        Name::with_text(self.text.to_lowercase(), self.is_chosen)
    }

    /// `NAME.in`, `NAME.inp`, `*input*.txt`, or what the user has named.
    pub fn is_usual_input(&self) -> bool {
        let has_input = self.file_name().to_lowercase().contains("input");
        let extensions = if has_input { ".in .inp .txt" } else { ".in .inp" };
        self.is_chosen || self.has_extension(extensions)
    }

    /// Whether it is an input even if it has no answer. A word between two spaces is just English.
    pub fn is_input(&self) -> bool {
        let is_english = |word: &Range<usize>| {
            self.text[..word.start].ends_with(' ') && self.text[word.end..].starts_with(' ')
        };
        let has_word = !self.input_words(0..self.text.len()).iter().all(is_english);
        self.is_usual_input() || self.is_usaco_input() || has_word
    }

    /// `.sol` is left out, because many other kinds of file have it.
    pub fn is_surely_an_answer(&self) -> bool {
        self.has_extension(".ans .answer .expected")
    }

    pub fn has_answer_word(&self) -> bool {
        !self.words(ANSWER_WORDS).is_empty()
    }

    /// The files of one series, such as `1.out` and `20.out`, have the same pattern.
    pub fn pattern(&self) -> String {
        self.text.to_lowercase().replace(|c: char| c.is_ascii_digit(), "")
    }

    fn file_name(&self) -> &str {
        &self.text[self.file_start..]
    }

    fn is_usaco_input(&self) -> bool {
        self.file_name().to_lowercase().strip_prefix("i.").is_some_and(is_number)
    }

    /// With its dot. If there is none, this is the empty part at the end.
    fn extension(&self) -> Range<usize> {
        let dot = self.file_name().rfind('.').unwrap_or(self.file_name().len());
        self.file_start + dot..self.text.len()
    }

    fn has_extension(&self, extensions: &str) -> bool {
        is_one_of(&self.text[self.extension()], extensions)
    }

    fn extension_if(&self, condition: bool) -> Vec<Range<usize>> {
        Vec::from_iter(condition.then(|| self.extension()))
    }

    fn first_letter_if(&self, condition: bool) -> Vec<Range<usize>> {
        Vec::from_iter(condition.then_some(self.file_start..self.file_start + 1))
    }

    fn input_inside_file_name(&self) -> Vec<Range<usize>> {
        let name = self.file_name().to_ascii_lowercase();
        let starts = name.match_indices("input").map(|(at, _)| self.file_start + at);
        starts.filter(|_| self.is_usual_input()).map(|start| start..start + "input".len()).collect()
    }

    /// A file such as `in/1.out` is no input, so it has none.
    fn input_words(&self, within: Range<usize>) -> Vec<Range<usize>> {
        let mut words = self.words(INPUT_WORDS);
        words.retain(|word| within.contains(&word.start) && !self.has_extension(".ans .out"));
        words
    }

    /// Where one of `words` stands with no letter next to it.
    fn words(&self, words: &str) -> Vec<Range<usize>> {
        let mut start = 0;
        let mut found = Vec::new();
        for piece in self.text.split_inclusive(|c: char| !c.is_alphabetic()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            found.extend(is_one_of(word, words).then_some(start..start + word.len()));
            start += piece.len();
        }
        found
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
