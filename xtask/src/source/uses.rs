//! The paths and the methods that a piece of code names.
//!
//! We look at tokens, so that the code inside macros counts too. A local variable then looks like
//! a path of one name. That can only make us copy too much.

use super::Uses;
use super::tokens::{Token, continues_path, is_macro_call, text_at};

impl Uses {
    pub fn in_tokens(tokens: &[Token]) -> Uses {
        let mut uses = Uses::default();
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_name) {
            let before = text_at(tokens, index, -1);
            // The second dot of a range such as `0..N` is not that of a method.
            let follows_dot = before == "." && text_at(tokens, index, -2) != ".";
            let is_call = ["(", "::"].contains(&text_at(tokens, index, 1));
            if before == "::" || (follows_dot && is_call) {
                uses.methods.insert(token.text.clone());
            }
            let is_inside_path = before == "::" && continues_path(tokens, index - 1);
            if !follows_dot && !is_inside_path {
                uses.add_path(tokens, index);
            }
        }
        uses
    }

    fn add_path(&mut self, tokens: &[Token], first: usize) {
        let mut path = vec![tokens[first].text.clone()];
        let mut last = first;
        while text_at(tokens, last, 1) == "::" && continues_path(tokens, last + 1) {
            let Some(next) = tokens.get(last + 2).filter(|token| token.is_name) else { break };
            path.push(next.text.clone());
            last += 2;
        }
        if is_macro_call(tokens, last) {
            self.macro_calls.insert(path);
        } else {
            self.paths.insert(path);
        }
    }
}
