//! Short names for the scanner's own things, for a submission that would be too large.
//!
//! A name is replaced everywhere or nowhere, and no two get the same new name. So a
//! wrong choice here cannot change what the code does: it can only fail to compile.

use super::print::flattened;
use itertools::Itertools;
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use syn::visit::{self, Visit};

/// The scanner gives these names to things of its own, and also uses them from the
/// standard library. If a submission with short names does not compile, one is missing here.
const STANDARD: &str = "Error Read Result Write cell chars clear contains count default end error field find \
    first fmt from is_empty last len new next position read result set split start take";

/// The names that the code gives to things.
#[derive(Default)]
struct Declared {
    /// Variables and fields. A solution cannot refer to the scanner's.
    private: HashSet<String>,
    items: HashSet<String>,
}

/// The new name for each old one. The items in `wanted` keep theirs.
pub fn choose(code: &[&syn::File], wanted: &HashSet<String>) -> HashMap<String, String> {
    let mut declared = Declared::default();
    code.iter().for_each(|file| declared.visit_file(file));
    let is_renamed = |name: &&String| {
        let is_item = declared.items.contains(*name);
        let is_free =
            if is_item { !wanted.contains(*name) } else { declared.private.contains(*name) };
        is_free && name.len() > 2 && !STANDARD.split_whitespace().contains(name.as_str())
    };
    let tokens = code.iter().flat_map(|file| flattened(file.to_token_stream()));
    let words = tokens.map(|token| token.to_string()).collect_vec();

    let letters = || ('A'..='Z').chain('a'..='z');
    let pairs = letters().cartesian_product(letters()).map(|(a, b)| format!("{a}{b}"));
    let unused = letters()
        .map(String::from)
        .chain(pairs)
        .filter(|name| !words.contains(name) && !wanted.contains(name))
        .filter(|name| syn::parse_str::<syn::Ident>(name).is_ok());
    // The commonest names get the shortest ones.
    let counts = words.iter().filter(is_renamed).counts();
    let by_count = counts.into_iter().sorted_by_key(|&(name, count)| (usize::MAX - count, name));
    by_count.map(|(name, _)| name.clone()).zip(unused).collect()
}

impl Visit<'_> for Declared {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // The parser takes `None` for a variable too.
        if pattern.ident != "None" {
            self.private.insert(pattern.ident.to_string());
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.private.extend(field.ident.iter().map(ToString::to_string));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let name = match item {
            syn::Item::Const(item) => Some(&item.ident),
            syn::Item::Struct(item) => Some(&item.ident),
            syn::Item::Trait(item) => Some(&item.ident),
            syn::Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.items.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_signature(&mut self, function: &syn::Signature) {
        self.items.insert(function.ident.to_string());
        visit::visit_signature(self, function);
    }
}
