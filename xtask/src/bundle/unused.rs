//! Finding functions that a program cannot call.
//!
//! Rust has no way to make up a name, not even in a macro. So a function whose
//! name stands just once, where it is defined, is never used. Nor is a method whose
//! name never follows `.` or `::`, unless a macro of the program's own puts it there.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;

#[derive(Clone, Default, PartialEq)]
pub struct Unused {
    pub functions: HashSet<String>,
    pub methods: HashSet<String>,
}

impl Unused {
    /// Adds those that `program` does not use. Comments and literals play no part.
    pub fn add_from(&mut self, program: &str) -> Result<()> {
        let tokens: TokenStream = program.parse().map_err(|error| anyhow!("{error}"))?;
        let (mut groups, mut names, mut called) = (vec![tokens], Vec::new(), HashSet::new());
        while let Some(group) = groups.pop() {
            let mut marks = String::new();
            for token in group {
                match &token {
                    TokenTree::Punct(mark) => {
                        marks.push(mark.as_char());
                        continue;
                    }
                    TokenTree::Group(group) => groups.push(group.stream()),
                    TokenTree::Ident(name) => {
                        let name = name.to_string().replace("r#", "");
                        let is_after_dot = marks.ends_with('.') && !marks.ends_with("..");
                        if is_after_dot || marks.ends_with("::") {
                            called.insert(name.clone());
                        }
                        names.push(name);
                    }
                    TokenTree::Literal(_) => {}
                }
                marks.clear();
            }
        }
        let counts = names.into_iter().counts();
        let has_macros = counts.contains_key("macro_rules");
        for (name, count) in counts {
            if count == 1 || !(has_macros || called.contains(&name)) {
                self.methods.insert(name.clone());
            }
            if count == 1 {
                self.functions.insert(name);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Unused;

    fn unused_methods(uses: &str) -> Vec<&'static str> {
        let mut unused = Unused::default();
        unused.add_from(&format!("impl T {{ fn a() {{}} fn b() {{}} }} {uses}")).unwrap();
        ["a", "b"].into_iter().filter(|&name| unused.methods.contains(name)).collect()
    }

    #[test]
    fn only_what_cannot_be_called_is_unused() {
        assert_eq!(unused_methods("let a = 0..a; \".a\"; /* t.a() */ T :: r#b"), ["a"]);
        assert_eq!(unused_methods("m!(t\n  .a())"), ["b"]);
        assert_eq!(unused_methods("macro_rules! m { ($x:ident) => { t.$x() } } m!(b)"), ["a"]);
    }
}
