//! Shortening the names that only the scanner itself uses. That saves a quarter of its size.
//!
//! We do not know types, so we go by names alone. That needs one rule in `common-io`: its private
//! functions, fields and types must not be named like those of the standard library that it uses.
//! Code that breaks the rule does not compile once it is bundled.

use super::minify::flattened;
use itertools::Itertools;
use proc_macro2::{Group, Ident, Literal, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;
use syn::visit::{self, Visit};
use syn::{File, ImplItem, Item, Visibility};

/// The names that the scanner declares, and a short one for each that nothing else uses.
#[derive(Default)]
pub struct Names {
    /// Constants, types, functions and private methods.
    items: HashSet<String>,
    private_methods: HashSet<String>,
    /// The methods that are public or belong to a trait.
    public_methods: HashSet<String>,
    /// Variables and private fields.
    variables: HashSet<String>,
    /// Public fields, and what the scanner exports.
    public: HashSet<String>,
    short: HashMap<String, String>,
}

impl Names {
    pub fn of(files: &[&File], exports: &BTreeSet<String>) -> Names {
        let mut names = Names::default();
        files.iter().for_each(|file| names.visit_file(file));
        names.public.extend(exports.iter().cloned());
        names.public.extend(names.items.intersection(&names.public_methods).cloned());
        names.short = names.choose_short_ones(files);
        names
    }

    /// The most frequent names choose first. Two names may get the same short one, unless they
    /// meet in some file. All items count as meeting, since they will share one module.
    fn choose_short_ones(&self, files: &[&File]) -> HashMap<String, String> {
        // For each word, the index of its file wherever it occurs.
        let with_index = |(index, file)| words_in(file).into_iter().map(move |word| (word, index));
        let mut uses = files.iter().enumerate().flat_map(with_index).into_group_map();
        for item in &self.items {
            uses.entry(item.clone()).or_default().push(files.len());
        }
        let pairs =
            uses.iter().flat_map(|(word, files)| files.iter().map(|&it| (word.clone(), it)));
        let mut taken: HashSet<(String, usize)> = pairs.collect();

        let declared = self.items.iter().chain(&self.variables);
        let private: BTreeSet<&String> = declared.filter(|&it| !self.public.contains(it)).collect();
        let mut chosen = HashMap::new();
        for name in private.into_iter().sorted_by_key(|&name| usize::MAX - uses[name].len()) {
            let places =
                |short: &String| uses[name].iter().map(|&it| (short.clone(), it)).collect_vec();
            let letters = if name.starts_with(char::is_uppercase) { 'A'..='Z' } else { 'a'..='z' };
            let is_free = |short: &String| !places(short).iter().any(|it| taken.contains(it));
            if let Some(short) = all_names(letters).find(is_free) {
                taken.extend(places(&short));
                chosen.insert(name.clone(), short);
            }
        }
        chosen
    }

    pub fn shorten(&self, code: TokenStream) -> TokenStream {
        let tokens = code.into_iter().collect_vec();
        // A group stands as the name of its brackets, such as "Parenthesis".
        let words = tokens.iter().map(|token| match token {
            TokenTree::Group(group) => format!("{:?}", group.delimiter()),
            _ => token.to_string(),
        });
        let words = words.collect_vec();
        let words = words.iter().map(String::as_str).collect_vec();
        let shortened = tokens.iter().enumerate().map(|(index, token)| {
            let (before, after) = (&words[..index], &words[index + 1..]);
            match (token, before) {
                // An attribute, a `cfg!` and a macro's own variable stay as they are.
                (_, [.., "#"] | [.., "#" | "cfg", "!"]) | (TokenTree::Ident(_), [.., "$"]) => {
                    token.clone()
                }
                (TokenTree::Group(group), _) => {
                    Group::new(group.delimiter(), self.shorten(group.stream())).into()
                }
                (TokenTree::Literal(literal), _) => self.shorten_in_format(literal).into(),
                (TokenTree::Ident(name), _) if self.is_ours(before, words[index], after) => {
                    Ident::new(&self.short[words[index]], name.span()).into()
                }
                _ => token.clone(),
            }
        });
        shortened.collect()
    }

    /// Whether `name`, between these words, is one of ours that has a short name.
    fn is_ours(&self, before: &[&str], name: &str, after: &[&str]) -> bool {
        let is_declared = match (before, after) {
            ([.., "std", ":", ":"], _) | (_, ["!", "Parenthesis" | "Bracket", ..]) => false,
            ([.., ".", "."], _) => self.items.contains(name) || self.variables.contains(name),
            ([.., "."], ["Parenthesis" | ":", ..]) => self.private_methods.contains(name),
            (_, [":", ":", "<", ..]) => self.items.contains(name),
            (_, [":", ":", ..]) if name.starts_with(char::is_lowercase) => false,
            _ if self.items.contains(name) => true,
            ([.., "fn"] | [.., ":", ":"], _) => false,
            _ => self.variables.contains(name),
        };
        is_declared && self.short.contains_key(name)
    }

    /// A format string may name a variable, as in `"{count}"`.
    fn shorten_in_format(&self, literal: &Literal) -> Literal {
        let text = literal.to_string();
        let pieces = text.split('{').map(|piece| {
            let (name, rest) = piece.split_at(piece.find([':', '}']).unwrap_or(0));
            self.short.get(name).map_or(piece.to_owned(), |short| format!("{short}{rest}"))
        });
        pieces.format("{").to_string().parse().expect("it is still a literal")
    }
}

fn words_in(code: impl ToTokens) -> Vec<String> {
    flattened(code.into_token_stream()).iter().map(TokenTree::to_string).collect()
}

/// Every name of one letter, and then of two, that is no keyword.
fn all_names(letters: RangeInclusive<char>) -> impl Iterator<Item = String> {
    let pairs = letters.clone().cartesian_product(letters.clone());
    let names =
        letters.map(String::from).chain(pairs.map(|(first, second)| format!("{first}{second}")));
    names.filter(|name| !["as", "do", "fn", "if", "in"].contains(&name.as_str()))
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(constant) => Some(&constant.ident),
            Item::Static(constant) => Some(&constant.ident),
            Item::Struct(definition) => Some(&definition.ident),
            Item::Trait(definition) => Some(&definition.ident),
            Item::Type(definition) => Some(&definition.ident),
            Item::Fn(function) => Some(&function.sig.ident),
            _ => None,
        };
        self.items.extend(name.map(Ident::to_string));
        visit::visit_item(self, item);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        for item in &block.items {
            let ImplItem::Fn(method) = item else { continue };
            let name = method.sig.ident.to_string();
            if block.trait_.is_some() || is_public(&method.vis) {
                self.public_methods.insert(name);
            } else {
                self.private_methods.insert(name.clone());
                self.items.insert(name);
            }
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        let names = if is_public(&field.vis) { &mut self.public } else { &mut self.variables };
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
        let file: File = syn::parse_str(
            r#"const MOST: u8 = 1;
            pub fn run(count: u8, shown: u8, all: u8) { (0..count).count(); format!("{shown}"); }
            #[cfg(all())] impl S { pub fn line(line: u8) { Self::helper(MOST) } fn helper() {} }"#,
        )
        .unwrap();
        let code = Names::of(&[&file], &["run".into()].into()).shorten(file.to_token_stream());
        assert_eq!(
            Printer::after(TokenStream::new()).on_one_line(code),
            "const A:u8=1;pub fn run(a:u8,e:u8,c:u8){(0..a).count();format!(\"{e}\");}\
            #[cfg(all())]impl S{pub fn line(d:u8){Self::b(A)}fn b(){}}"
        );
    }
}
