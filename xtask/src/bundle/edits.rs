//! What must change in a solution's file for it to stand inside a submission.
//!
//! A parser finds the places. Every other byte is kept, so the comments survive.

use super::modules::{ModuleFile, is_test_code};
use super::scanner::{self, flattened};
use crate::workspace;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, ItemExternCrate, ItemMod};

const SCANNER_CRATE: &str = "common_io";

pub enum Edit {
    Replace(String),
    /// The `;` of `mod name;` gives way to the module's file.
    Inline(ModuleFile),
}

/// The edits for `text`, in order. An edit may lie within code that an earlier one removes.
///
/// `aliases` are the names that `extern crate common_io as ...` has given the scanner
/// in the whole crate. This adds those of `text`.
pub fn find(
    text: &str,
    module: &ModuleFile,
    aliases: &mut Vec<String>,
) -> syn::Result<Vec<(Range<usize>, Edit)>> {
    let mut finder = Finder { text, module: module.clone(), aliases, edits: Vec::new() };
    finder.visit_file(&syn::parse_str(text)?);
    finder.redirect_paths(text.parse()?, false);
    finder.edits.sort_by_key(|(range, _)| (range.start, usize::MAX - range.end));
    Ok(finder.edits)
}

/// Where the literals of `text` stand.
pub fn literals(text: &str) -> syn::Result<Vec<Range<usize>>> {
    let tokens = flattened(text.parse()?).into_iter();
    let literals = tokens.filter(|token| matches!(token, TokenTree::Literal(_)));
    Ok(literals.map(|literal| literal.span().byte_range()).collect())
}

struct Finder<'a> {
    text: &'a str,
    module: ModuleFile,
    aliases: &'a mut Vec<String>,
    edits: Vec<(Range<usize>, Edit)>,
}

impl Finder<'_> {
    /// In a submission the scanner is no crate but a module, so each path that starts with
    /// it must change. We look at tokens, because the parser does not look inside macros.
    fn redirect_paths(&mut self, code: TokenStream, mut is_in_use: bool) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let word = |index: usize| match tokens.get(index) {
            None | Some(TokenTree::Group(_)) => String::new(),
            Some(token) => token.to_string(),
        };
        let is_double_colon = |index: usize| {
            matches!(tokens.get(index), Some(TokenTree::Punct(mark)) if mark.spacing() == proc_macro2::Spacing::Joint)
                && word(index) == ":"
                && word(index + 1) == ":"
        };
        for (index, token) in tokens.iter().enumerate() {
            let (name, back) = (word(index), |steps: usize| index.wrapping_sub(steps));
            is_in_use = (is_in_use || name == "use") && name != ";";
            if let TokenTree::Group(group) = token {
                // In `use a::{b}`, the path has started before the braces.
                if !(is_in_use && is_double_colon(back(2))) {
                    self.redirect_paths(group.stream(), is_in_use);
                }
            }
            let is_scanner = name == SCANNER_CRATE || self.aliases.contains(&name);
            if !is_scanner || !(is_double_colon(index + 1) || is_in_use) || word(back(1)) == "as" {
                continue;
            }
            let mut range = token.span().byte_range();
            if is_double_colon(back(2)) {
                if is_path_segment(&word(back(3))) {
                    continue;
                }
                range.start = tokens[back(2)].span().byte_range().start;
            }
            let is_whole_path = !is_double_colon(index + 1) && word(index + 1) != "as";
            let renamed = if name != SCANNER_CRATE && is_whole_path {
                format!(" as {name}")
            } else {
                String::new()
            };
            self.edits.push((range, Edit::Replace(format!("{}{renamed}", scanner::PATH))));
        }
    }

    fn remove(&mut self, code: &impl Spanned) {
        let mut range = self.with_its_lines(code.span().byte_range());
        // Of the blank lines around it, one is enough.
        if self.text[..range.start].ends_with("\n\n")
            && self.text[range.end..].starts_with(['\n', '}'])
        {
            range.start -= 1;
        }
        self.edits.push((range, Edit::Replace(String::new())));
    }

    /// `range`, with its indent and line end if nothing else shares its lines.
    fn with_its_lines(&self, range: Range<usize>) -> Range<usize> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && self.text[range.end..].starts_with('\n') {
            before.len()..range.end + 1
        } else {
            range
        }
    }
}

/// Whether a `::` after `word` continues a path. After a keyword such as `use`, it starts one.
fn is_path_segment(word: &str) -> bool {
    syn::parse_str::<syn::PathSegment>(word).is_ok()
}

impl<'ast> Visit<'ast> for Finder<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        if is_test_code(item) { self.remove(item) } else { visit::visit_item(self, item) }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        if is_test_code(item) { self.remove(item) } else { visit::visit_impl_item(self, item) }
    }

    fn visit_item_extern_crate(&mut self, item: &'ast ItemExternCrate) {
        if item.ident == SCANNER_CRATE {
            let range =
                item.extern_token.span.byte_range().start..item.ident.span().byte_range().end;
            self.edits.push((range, Edit::Replace(format!("use {}", scanner::PATH))));
            let alias = item.rename.iter().map(|(_, alias)| alias.to_string());
            self.aliases.extend(alias.filter(|alias| alias != "_"));
        }
    }

    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        let child = self.module.child(module);
        if module.content.is_some() {
            let outer = std::mem::replace(&mut self.module, child);
            visit::visit_item_mod(self, module);
            self.module = outer;
            return;
        }
        // A module that a `#[cfg]` switches off needs no file.
        let is_conditional = module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg"));
        if !is_conditional || workspace::path(&child.path).exists() {
            self.edits.push((module.semi.span().byte_range(), Edit::Inline(child)));
        }
    }
}
