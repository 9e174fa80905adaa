//! Printing tokens on one line, with only the spaces that they need.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::collections::{HashMap, HashSet};

/// Without a space, these pairs of marks would become one operator, or start a comment.
const OPERATORS: &str = "&& || << >> == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /*";

pub struct Printer {
    own_macros: HashSet<String>,
    pub renames: HashMap<String, String>,
}

impl Printer {
    pub fn for_code(code: &[&syn::File]) -> Printer {
        let own_macros = code.iter().flat_map(|file| &file.items).filter_map(|item| match item {
            syn::Item::Macro(definition) => Some(definition.ident.as_ref()?.to_string()),
            _ => None,
        });
        Printer { own_macros: own_macros.collect(), renames: HashMap::new() }
    }

    pub fn print(&self, code: TokenStream) -> String {
        let mut text = String::new();
        self.append(code, &mut text);
        text
    }

    fn append(&self, code: TokenStream, text: &mut String) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let (mut rest, mut is_joined) = (&tokens[..], false);
        while let [token, after @ ..] = rest {
            if let Some(after_doc) = after_doc_comment(rest) {
                rest = after_doc;
                continue;
            }
            match token {
                TokenTree::Group(group) => {
                    let [open, close] = brackets(group);
                    text.push_str(open);
                    self.append(group.stream(), text);
                    text.push_str(close);
                }
                TokenTree::Punct(mark) if is_joined => text.push(mark.as_char()),
                TokenTree::Ident(lifetime) if is_joined && text.ends_with('\'') => {
                    text.push_str(&lifetime.to_string())
                }
                // A solution's own `vec!` or `write!` would replace the standard one.
                TokenTree::Ident(name) if self.is_standard_macro(name, after) => {
                    push_apart(text, &format!("std::{name}"))
                }
                // A format string may name variables.
                TokenTree::Literal(literal) if literal.to_string().contains('{') => {
                    let literal = literal.to_string();
                    let mut pieces = literal.split('{');
                    push_apart(text, pieces.next().unwrap_or(""));
                    for piece in pieces {
                        let (name, rest) = piece.split_at(piece.find([':', '}']).unwrap_or(0));
                        text.extend(["{", self.renames.get(name).map_or(name, |new| new), rest]);
                    }
                }
                _ => {
                    let word = token.to_string();
                    push_apart(text, self.renames.get(&word).unwrap_or(&word));
                }
            }
            is_joined = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
            rest = after;
        }
    }

    fn is_standard_macro(&self, name: &syn::Ident, after: &[TokenTree]) -> bool {
        matches!(after, [TokenTree::Punct(mark), TokenTree::Group(_), ..] if mark.as_char() == '!')
            && !self.own_macros.contains(&name.to_string())
            // This rules out keywords, as in `if !(a && b)`.
            && syn::parse_str::<syn::Ident>(&name.to_string()).is_ok()
    }
}

/// Adds `word`, after a space if it would otherwise run together with the text.
fn push_apart(text: &mut String, word: &str) {
    if let (Some(last), Some(first)) = (text.chars().last(), word.chars().next()) {
        let is_wordlike = |c: char| c.is_alphanumeric() || "_\"'#".contains(c);
        let is_operator = OPERATORS.split(' ').any(|marks| marks.chars().eq([last, first]));
        if is_operator || (is_wordlike(last) && is_wordlike(first)) {
            text.push(' ');
        }
    }
    text.push_str(word);
}

/// As tokens, a doc comment is `#[doc = "..."]` or `#![doc = "..."]`.
fn after_doc_comment(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let is_doc = |group: &Group| group.stream().into_iter().next().is_some_and(|t| is(&t, "doc"));
    match tokens {
        [hash, TokenTree::Group(group), rest @ ..] if is(hash, "#") && is_doc(group) => Some(rest),
        [hash, bang, TokenTree::Group(group), rest @ ..]
            if is(hash, "#") && is(bang, "!") && is_doc(group) =>
        {
            Some(rest)
        }
        _ => None,
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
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
        let print = |code: &str| Printer::for_code(&[]).print(code.parse().unwrap());
        assert_eq!(print("/// No.\nlet a = & & b / * c - - 1; // No."), "let a=& &b/ *c--1;");
        assert_eq!(
            print("if !(a <= b) { break 'x vec![\"a  b\"] }"),
            "if!(a<=b){break 'x std::vec![\"a  b\"]}"
        );
    }
}
