//! Printing tokens with no comments, and with only the spaces that they need.

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};

/// Without a space, these pairs of marks would become one operator, or start a comment.
const OPERATORS: &str = "&& || << >> == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /*";

/// Prints the scanner. A solution's own `vec!` or `write!` would replace the standard one
/// in all the code after it, so this printer writes `std::` before such a name.
pub struct Printer {
    solutions_macros: Vec<String>,
}

impl Printer {
    pub fn after(solution: TokenStream) -> Printer {
        Printer { solutions_macros: macros_defined_in(solution) }
    }

    pub fn on_one_line(&self, code: TokenStream) -> String {
        let own = macros_defined_in(code.clone());
        let hidden = self.solutions_macros.iter().filter(|name| !own.contains(name));
        let mut output = Output { hidden_macros: hidden.cloned().collect(), ..Output::default() };
        output.add(without_needless_tokens(code));
        output.text
    }
}

/// Leaves out the attributes that only lints and docs need, each `_` in a number, and a comma before a `}`.
/// `pub(crate)` goes too, since the scanner becomes one module.
fn without_needless_tokens(code: TokenStream) -> TokenStream {
    const NEEDLESS: [&str; 5] = ["allow", "clippy", "doc", "must_use", "warn"];
    let mut kept: Vec<TokenTree> = Vec::new();
    for token in code {
        let TokenTree::Group(group) = &token else {
            let text = token.to_string();
            let is_number = text.starts_with(|c: char| c.is_ascii_digit());
            let plain = text.replace('_', "").parse().ok().filter(|_| is_number);
            kept.push(plain.map_or(token, TokenTree::Literal));
            continue;
        };
        let first = group.stream().into_iter().next().map_or(String::new(), |it| it.to_string());
        let before = kept.iter().rev().take(2).map(TokenTree::to_string).collect_vec();
        let marks = before.iter().position(|word| word == "#");
        match (group.delimiter(), marks) {
            (Delimiter::Bracket, Some(marks)) if NEEDLESS.contains(&&*first) => {
                kept.truncate(kept.len() - 1 - marks);
            }
            (Delimiter::Parenthesis, _) if before.first().is_some_and(|word| word == "pub") => {
                drop(kept.pop())
            }
            (delimiter, _) => {
                let mut inside = without_needless_tokens(group.stream()).into_iter().collect_vec();
                // The pattern of a macro may demand its last comma.
                let is_plain =
                    delimiter == Delimiter::Brace && before.first().is_none_or(|word| word != "!");
                inside.pop_if(|last| is_plain && last.to_string() == ",");
                kept.push(Group::new(delimiter, inside.into_iter().collect()).into());
            }
        }
    }
    kept.into_iter().collect()
}

/// Each token stays on its line, so the compiler's messages still name the right one.
/// Gives the lines that still hold something, with their numbers.
pub fn line_by_line(code: TokenStream) -> Vec<(usize, String)> {
    let mut output = Output { line_numbers: Some(Vec::new()), ..Output::default() };
    output.add(code);
    let lines = output.text.lines().map(str::to_owned);
    output.line_numbers.into_iter().flatten().zip(lines).collect()
}

fn macros_defined_in(code: TokenStream) -> Vec<String> {
    let words = flattened(code).into_iter().map(|token| token.to_string());
    let definitions = words.tuple_windows().filter(|(first, _, _)| first == "macro_rules");
    definitions.map(|(_, _, name)| name).collect()
}

#[derive(Default)]
struct Output {
    text: String,
    /// If lines are kept, the source's line number for each line of `text`.
    line_numbers: Option<Vec<usize>>,
    hidden_macros: Vec<String>,
    /// Whether the last word is a number such as `1.`. Then `as u8` must not follow it directly.
    ends_with_bare_point: bool,
}

impl Output {
    fn add(&mut self, code: TokenStream) {
        let mut tokens = code.into_iter().peekable();
        let mut is_joined = false;
        while let Some(token) = tokens.next() {
            // The parser turns a doc comment into `#[doc = "..."]`. All its tokens have its span.
            let is_doc = |text: String| text.starts_with("//") || text.starts_with("/*");
            if token.span().source_text().is_some_and(is_doc) {
                continue;
            }
            let is_call =
                matches!(tokens.peek(), Some(TokenTree::Punct(it)) if it.as_char() == '!');
            match &token {
                TokenTree::Group(group) => {
                    let [open, close] = brackets(group);
                    self.add_word(open, group.span_open());
                    self.add(group.stream());
                    self.add_word(close, group.span_close());
                }
                // This is the rest of an operator such as `+=`, or the name of a lifetime.
                _ if is_joined => self.text += &token.to_string(),
                _ if is_call && self.hidden_macros.contains(&token.to_string()) => {
                    self.add_word(&format!("std::{token}"), token.span())
                }
                _ => self.add_word(&token.to_string(), token.span()),
            }
            is_joined = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
        }
    }

    /// Adds `word`, after a space if it would otherwise run together with the text.
    fn add_word(&mut self, word: &str, span: Span) {
        if let Some(numbers) = &mut self.line_numbers {
            let last = numbers.last().copied();
            if last.is_some_and(|last| last < span.start().line) {
                self.text.push('\n');
            }
            // A string may have several lines.
            numbers.extend((span.start().line..=span.end().line).filter(|&line| Some(line) > last));
        }
        if let (Some(last), Some(first)) = (self.text.chars().last(), word.chars().next()) {
            let is_wordlike = |c: char| c.is_alphanumeric() || !c.is_ascii() || "_\"'#".contains(c);
            let is_operator = OPERATORS.split(' ').any(|marks| marks.chars().eq([last, first]));
            // The parser takes these apart again. A solution's macros might not.
            let may_join = self.line_numbers.is_none()
                && matches!((last, first), ('|', '|') | ('>', '>' | '='));
            let follows_point = self.ends_with_bare_point && last != '\n';
            if (is_operator && !may_join)
                || follows_point
                || (is_wordlike(last) && is_wordlike(first))
            {
                self.text.push(' ');
            }
        }
        self.text += word;
        self.ends_with_bare_point = word.len() > 1 && word.ends_with('.');
    }
}

fn brackets(group: &Group) -> [&'static str; 2] {
    match group.delimiter() {
        Delimiter::Parenthesis => ["(", ")"],
        Delimiter::Brace => ["{", "}"],
        Delimiter::Bracket => ["[", "]"],
        Delimiter::None => ["", ""],
    }
}

/// All tokens in order. A group stands as an empty one, followed by its contents.
pub fn flattened(code: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in code {
        if let TokenTree::Group(group) = token {
            tokens.push(Group::new(group.delimiter(), TokenStream::new()).into());
            tokens.extend(flattened(group.stream()));
        } else {
            tokens.push(token);
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_keep_their_meaning() {
        let printer = Printer::after("macro_rules! vec {} macro_rules! own {}".parse().unwrap());
        let print = |code: &str| printer.on_one_line(code.parse().unwrap());
        assert_eq!(print("/// No.\nlet a = & & b / * c - - 1; // No."), "let a=& &b/ *c--1;");
        assert_eq!(
            print("if !(a <= b) { break 'x vec![\"a  b\", 1. as u8] }"),
            "if!(a<=b){break 'x std::vec![\"a  b\",1. as u8]}"
        );
        assert_eq!(
            print("#![allow(a)] #[cold] pub(crate) macro_rules! own { (a,) } own!()"),
            "#[cold]macro_rules!own{(a,)}own!()"
        );
    }

    #[test]
    fn tokens_keep_their_lines() {
        let code = "/** No.\n*/\nf(\"a\n\n  b\", // No.\n\n  1.\n)";
        let lines = [(3, "f(\"a"), (4, ""), (5, "  b\","), (7, "1."), (8, ")")];
        assert_eq!(line_by_line(code.parse().unwrap()), lines.map(|(at, text)| (at, text.into())));
    }
}
