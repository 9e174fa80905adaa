//! A file as one flat list of tokens. Unlike the syntax tree, it shows the inside of macros.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use std::ops::Range;

/// A name, a literal, one bracket, `::` or any other single mark. A comment is no token.
#[derive(Clone)]
pub struct Token {
    pub text: String,
    /// Its bytes in the file.
    pub range: Range<usize>,
    /// A keyword counts as a name too.
    pub is_name: bool,
}

/// The tokens of `code`, which was parsed from `text`.
pub fn flattened(code: TokenStream, text: &str) -> Vec<Token> {
    let token = |span: Span, is_name: bool| {
        let range = span.byte_range();
        Token { text: text[range.clone()].to_owned(), range, is_name }
    };
    let mut tokens: Vec<Token> = Vec::new();
    let mut follows_colon = false;
    for tree in code {
        // The parser turns a doc comment into an attribute, all of whose tokens start there.
        let start = &text[tree.span().byte_range().start..];
        if start.starts_with("//") || start.starts_with("/*") {
            continue;
        }
        let mark = if let TokenTree::Punct(mark) = &tree { Some(mark) } else { None };
        let is_colon = mark.is_some_and(|mark| mark.as_char() == ':');
        if let Some(first) = tokens.last_mut().filter(|_| is_colon && follows_colon) {
            first.text.push(':');
            first.range.end += 1;
            follows_colon = false;
            continue;
        }
        follows_colon = is_colon && mark.is_some_and(|mark| mark.spacing() == Spacing::Joint);
        match &tree {
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                tokens.push(token(group.span_open(), false));
                tokens.extend(flattened(group.stream(), text));
                tokens.push(token(group.span_close(), false));
            }
            _ => tokens.push(token(tree.span(), matches!(tree, TokenTree::Ident(_)))),
        }
    }
    tokens
}

/// The tokens that lie in these bytes of the file.
pub fn within<'a>(tokens: &'a [Token], range: &Range<usize>) -> &'a [Token] {
    let index_of = |byte: usize| tokens.partition_point(|token| token.range.start < byte);
    &tokens[index_of(range.start)..index_of(range.end)]
}

/// The text of the token that is `offset` places from `index`. Outside the list it is empty.
pub fn text_at(tokens: &[Token], index: usize, offset: isize) -> &str {
    index.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |it| &it.text)
}

/// The index of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth: usize = 0;
    for (index, token) in tokens.iter().enumerate().skip(open) {
        match token.text.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth <= 1 => return index,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    open
}

/// Whether the token at `index` is the name in the call of a macro.
pub fn is_macro_call(tokens: &[Token], index: usize) -> bool {
    let has_arguments = ["(", "[", "{"].contains(&text_at(tokens, index, 2));
    tokens[index].is_name && text_at(tokens, index, 1) == "!" && has_arguments
}

/// Whether the `::` at `index` goes on with a path. After a keyword such as `use`, it starts one.
pub fn continues_path(tokens: &[Token], index: usize) -> bool {
    let before = text_at(tokens, index, -1);
    let keywords = "as break const dyn else for if impl in let match mut return use where while";
    let is_name = index > 0 && tokens[index - 1].is_name;
    // That is `<T>::name`, and not `-> ::name` or `impl<T> ::name::Trait`.
    let ends_type = before == ">"
        && !["-", "="].contains(&text_at(tokens, index, -2))
        && (text_at(tokens, index, 2) != "::" || text_at(tokens, index, 3) == "<");
    ends_type || (is_name && !keywords.split(' ').any(|word| word == before))
}
