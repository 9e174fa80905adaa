//! Shortening the names that only the scanner itself uses. That saves a fifth of its size.
//!
//! We do not know types, so we go by names alone. That needs one rule in `common-io`: its own
//! functions and fields must not be named like those of the standard library that it uses.
//! Code that breaks the rule does not compile once it is bundled.

use super::minify::flattened;
use itertools::Itertools;
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use syn::visit::{self, Visit};
use syn::{File, ImplItem, Item, Visibility};

/// The short name for each long one.
pub struct ShortNames {
    names: HashMap<String, String>,
    /// Which of the long names are functions or constants. The others are variables or fields.
    items: HashSet<String>,
}

impl ShortNames {
    /// The first of the `files` is the root. All that it names is public.
    pub fn of(files: &[&File]) -> ShortNames {
        let words_of =
            |file: &File| flattened(file.to_token_stream()).into_iter().map(|it| it.to_string());
        let words = files.iter().flat_map(|file| words_of(file)).counts();
        let mut declared = Declared::default();
        files.iter().for_each(|file| declared.visit_file(file));
        let Declared { items, variables, methods, mut kept } = declared;
        let exports = files[0].items.iter().filter_map(|item| match item {
            Item::Use(export) => flattened(export.tree.to_token_stream()).pop(),
            _ => None,
        });
        kept.extend(exports.map(|name| name.to_string()));
        kept.extend(items.intersection(&methods).cloned());
        // A format string may name a variable, as in "{count}".
        let is_in_string = |name: &String| words.keys().any(|it| it.contains(&format!("{{{name}")));

        // The most frequent names get the shortest ones.
        let long = items.union(&variables).filter(|&it| !kept.contains(it) && !is_in_string(it));
        let long = long.sorted_by_key(|&name| (usize::MAX - words[name], name));
        let (constants, others): (Vec<&String>, Vec<&String>) =
            long.partition(|name| name.starts_with(char::is_uppercase));
        let unused =
            |name: &String| !words.contains_key(name) && syn::parse_str::<Ident>(name).is_ok();
        let constants = constants.into_iter().cloned().zip(all_names('A'..='Z').filter(unused));
        let others = others.into_iter().cloned().zip(all_names('a'..='z').filter(unused));
        ShortNames { names: constants.chain(others).collect(), items }
    }

    pub fn apply(&self, code: TokenStream) -> TokenStream {
        let tokens = code.into_iter().collect_vec();
        let text = |index: usize| tokens.get(index).map_or(String::new(), TokenTree::to_string);
        let shortened = tokens.iter().enumerate().map(|(index, token)| {
            let before = [text(index.wrapping_sub(2)), text(index.wrapping_sub(1))];
            let after = text(index + 1) + &text(index + 2);
            match token {
                // An attribute, a `cfg!` and a macro's own variable stay as they are.
                _ if ["#", "$"].contains(&&*before[1]) && !token.to_string().starts_with('(') => {
                    token.clone()
                }
                _ if before == ["#", "!"] || before == ["cfg", "!"] => token.clone(),
                TokenTree::Group(group) => {
                    Group::new(group.delimiter(), self.apply(group.stream())).into()
                }
                TokenTree::Ident(name) => {
                    let long = name.to_string();
                    let is_method = before[1] == "." && before[0] != "." && after.starts_with('(');
                    let is_in_path = before == [":", ":"] || after == "::";
                    let is_variable = !is_method && !is_in_path && before[1] != "fn";
                    let is_module = after == "::" && text(index + 3) != "<";
                    let is_item = self.items.contains(&long) && !is_module;
                    match self.names.get(&long).filter(|_| is_variable || is_item) {
                        Some(short) => Ident::new(short, name.span()).into(),
                        None => token.clone(),
                    }
                }
                _ => token.clone(),
            }
        });
        shortened.collect()
    }
}

/// Every name of one letter, and then of two.
fn all_names(letters: std::ops::RangeInclusive<char>) -> impl Iterator<Item = String> {
    let pairs = letters.clone().cartesian_product(letters.clone());
    letters.map(String::from).chain(pairs.map(|(first, second)| format!("{first}{second}")))
}

/// The names that the scanner declares.
#[derive(Default)]
struct Declared {
    /// Constants, functions and private methods.
    items: HashSet<String>,
    /// Variables and private fields.
    variables: HashSet<String>,
    /// The methods that are public or belong to a trait.
    methods: HashSet<String>,
    /// Public fields.
    kept: HashSet<String>,
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

impl Visit<'_> for Declared {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Const(constant) => self.items.extend([constant.ident.to_string()]),
            Item::Static(constant) => self.items.extend([constant.ident.to_string()]),
            Item::Fn(function) => self.items.extend([function.sig.ident.to_string()]),
            Item::Impl(block) => {
                for item in &block.items {
                    let ImplItem::Fn(method) = item else { continue };
                    let is_shared = block.trait_.is_some() || is_public(&method.vis);
                    let names = if is_shared { &mut self.methods } else { &mut self.items };
                    names.insert(method.sig.ident.to_string());
                }
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        let names = if is_public(&field.vis) { &mut self.kept } else { &mut self.variables };
        names.extend(field.ident.iter().map(Ident::to_string));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // A name with a capital, such as `None`, is no new variable.
        let name = pattern.ident.to_string();
        self.variables.extend(name.starts_with(char::is_lowercase).then_some(name));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::minify::Printer;

    #[test]
    fn only_what_the_scanner_alone_uses_is_shortened() {
        let root = syn::parse_str("pub use self::words::run;").unwrap();
        let file: File = syn::parse_str(
            r#"const MOST: u8 = 1;
            pub fn run(count: u8, shown: u8, all: u8) { (0..count).count(); format!("{shown}"); }
            #[cfg(all())] impl S { pub fn line(line: u8) { Self::helper(MOST) } fn helper() {} }"#,
        )
        .unwrap();
        let code = ShortNames::of(&[&root, &file]).apply(file.to_token_stream());
        assert_eq!(
            Printer::after(TokenStream::new()).on_one_line(code),
            "const A:u8=1;pub fn run(a:u8,shown:u8,b:u8){(0..a).count();format!(\"{shown}\");}\
            #[cfg(all())]impl S{pub fn line(d:u8){Self::c(A)}fn c(){}}"
        );
    }
}
