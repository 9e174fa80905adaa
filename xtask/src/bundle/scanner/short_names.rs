//! Short names for the scanner's own things, for a submission that would be too large.
//!
//! A name is replaced everywhere or nowhere, and no two get the same new name. So a
//! wrong choice here cannot change what the code does: it can only fail to compile.

use super::print::flattened;
use itertools::Itertools;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use syn::visit::{self, Visit};

/// The names that the code gives to things.
#[derive(Default)]
struct Declared {
    variables_and_fields: HashSet<String>,
    /// Constants, and functions whose names have several words. The standard library
    /// has many of our shorter ones too, such as `first`.
    items: HashSet<String>,
}

/// The new name for each old one. Those in `wanted` stay as they are.
pub fn choose(code: &[&syn::File], wanted: &HashSet<String>) -> HashMap<String, String> {
    let mut declared = Declared::default();
    code.iter().for_each(|file| declared.visit_file(file));
    let tokens = code.iter().flat_map(|file| flattened(file.to_token_stream())).collect_vec();
    let words = tokens.iter().map(TokenTree::to_string).collect_vec();

    // A variable may share its name with a function, a macro or a module that is not ours.
    let mut names = declared.variables_and_fields;
    for (second_before, before, word, after, second_after) in words.iter().tuple_windows() {
        let is_in_path =
            [second_before, before] == [":", ":"] || [after, second_after] == [":", ":"];
        if is_in_path || after == "()" || after == "!" {
            names.remove(word);
        }
    }
    names.extend(declared.items);
    let literals = words.iter().filter(|word| word.starts_with('"')).join("");
    let is_formatted =
        |name: &str| ["}", ":"].iter().any(|end| literals.contains(&format!("{{{name}{end}")));
    names.retain(|name| name.len() > 2 && !wanted.contains(name) && !is_formatted(name));

    let letters = || ('A'..='Z').chain('a'..='z');
    let pairs = letters().cartesian_product(letters()).map(|(a, b)| format!("{a}{b}"));
    let free = letters()
        .map(String::from)
        .chain(pairs)
        .filter(|name| !words.contains(name) && syn::parse_str::<syn::Ident>(name).is_ok());
    // The commonest names get the shortest ones.
    let counts = words.iter().filter(|&word| names.contains(word)).counts();
    let by_count = counts.into_iter().sorted_by_key(|&(name, count)| (usize::MAX - count, name));
    by_count.map(|(name, _)| name.clone()).zip(free).collect()
}

impl Visit<'_> for Declared {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // The parser takes `None` for a variable too.
        let name =
            Some(pattern.ident.to_string()).filter(|name| name.starts_with(char::is_lowercase));
        self.variables_and_fields.extend(name);
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.variables_and_fields.extend(field.ident.iter().map(ToString::to_string));
    }

    fn visit_item_const(&mut self, constant: &syn::ItemConst) {
        self.items.insert(constant.ident.to_string());
    }

    fn visit_signature(&mut self, function: &syn::Signature) {
        self.items.extend(Some(function.ident.to_string()).filter(|name| name.contains('_')));
        visit::visit_signature(self, function);
    }
}
