//! What must change in a solution's file for it to stand inside a submission.
//!
//! A parser finds the places. Every other byte is kept, so the comments survive.

use super::modules::{ModuleFile, is_test_code};
use super::scanner::{Crate, HOLDER, IMPORT};
use crate::crates::SCANNER_CRATE;
use crate::workspace;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, ItemExternCrate, ItemMod};

pub enum Edit {
    Replace(String),
    /// Our macros go here.
    Macros,
    /// The `;` of `mod name;` gives way to the module's file.
    Inline(ModuleFile),
}

/// Each edit comes with the bytes of the text that it replaces.
type Edits = Vec<(Range<usize>, Edit)>;

/// The edits for `text`, in order. An edit may lie within code that an earlier one removes.
/// This also notes in `root` what the `extern crate` items of `text` say.
pub fn find(text: &str, module: &ModuleFile, root: &mut Crate) -> syn::Result<Edits> {
    let had_our_macros = root.has_our_macros;
    let file: syn::File = syn::parse_str(text)?;
    let mut finder = Finder { text, module: module.clone(), root, edits: Vec::new() };
    finder.visit_file(&file);
    if finder.root.has_our_macros && !had_our_macros {
        // `#[macro_use]` holds for the whole crate, but `macro_rules!` only for what follows it.
        let start = file.items[0].span().byte_range().start;
        finder.edits.insert(0, (start..start, Edit::Macros));
    }
    if finder.root.has_scanner {
        finder.reach_the_scanner(text.parse()?);
    }
    finder.edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
    Ok(finder.edits)
}

struct Finder<'a> {
    text: &'a str,
    module: ModuleFile,
    root: &'a mut Crate,
    edits: Edits,
}

impl Finder<'_> {
    /// In a submission the scanner is no crate but a module. So each module has to import it,
    /// and `::common_io` needs a path before it. We look at tokens, because the parser does
    /// not look inside macros.
    fn reach_the_scanner(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let before = &tokens[..index];
            if let TokenTree::Group(group) = token {
                if group.delimiter() == Delimiter::Brace && ends_with_module_name(before) {
                    self.insert(group.span_close().byte_range().start, &format!(" {IMPORT} "));
                }
                self.reach_the_scanner(group.stream());
            } else if let Some(start) = start_of_absolute_path(before)
                && (token.to_string() == SCANNER_CRATE
                    || self.root.aliases.contains(&token.to_string()))
            {
                self.insert(start, &format!(" {HOLDER}"));
            }
        }
    }

    fn insert(&mut self, at: usize, text: &str) {
        self.edits.push((at..at, Edit::Replace(text.to_owned())));
    }

    fn remove(&mut self, code: &impl Spanned) {
        let mut range = self.with_its_lines(code.span().byte_range());
        // Of the blank lines around it, one is enough.
        let (before, after) = (&self.text[..range.start], &self.text[range.end..]);
        if before.ends_with("\n\n") && after.starts_with(['\n', '}']) {
            range.start -= 1;
        }
        self.edits.push((range, Edit::Replace(String::new())));
    }

    /// `range`, with its indent and line end if nothing else shares its lines.
    fn with_its_lines(&self, range: Range<usize>) -> Range<usize> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let ends_line = self.text[range.end..].starts_with('\n');
        if starts_line && ends_line { before.len()..range.end + 1 } else { range }
    }
}

/// That is `mod name`, or `mod $name` in a macro.
fn ends_with_module_name(tokens: &[TokenTree]) -> bool {
    use TokenTree::{Ident, Punct};
    matches!(tokens, [.., Ident(word), Ident(_)] | [.., Ident(word), Punct(_), Ident(_)] if word == "mod")
}

/// Where the `::` stands that `tokens` end in, if it starts a path. It does after a keyword
/// such as `use`. After a name it only continues one.
fn start_of_absolute_path(tokens: &[TokenTree]) -> Option<usize> {
    let [before @ .., TokenTree::Punct(a), TokenTree::Punct(b)] = tokens else { return None };
    let is_separator = (a.as_char(), a.spacing(), b.as_char()) == (':', Spacing::Joint, ':');
    let is_name = |token: &TokenTree| syn::parse2::<syn::PathSegment>(token.clone().into()).is_ok();
    (is_separator && !before.last().is_some_and(is_name)).then(|| a.span().byte_range().start)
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
            self.edits.push((range, Edit::Replace(format!("use {HOLDER}::{SCANNER_CRATE}"))));
            for attribute in item.attrs.iter().filter(|it| it.path().is_ident("macro_use")) {
                self.root.has_our_macros = true;
                // A program may use nothing but the macros.
                let instead = Edit::Replace("#[allow(unused_imports)]".to_owned());
                self.edits.push((attribute.span().byte_range(), instead));
            }
            let alias = item.rename.iter().map(|(_, alias)| alias.to_string());
            self.root.aliases.extend(alias.filter(|alias| alias != "_"));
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
