//! Making a failing input small.

use super::Kit;
use crate::Scanner;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

impl Kit {
    /// Takes the first simpler input that still `fails`, again and again,
    /// until there is none or `deadline` passes. `fails` decides what is legal.
    pub fn shrink<E>(
        &self,
        mut input: String,
        deadline: Instant,
        mut fails: impl FnMut(&str) -> Result<bool, E>,
    ) -> Result<String, E> {
        let hasher = RandomState::new();
        let mut tried = HashSet::from([hasher.hash_one(&input)]);
        'simpler: while let Ok(candidates) =
            (self.smaller)(&mut Scanner::new(input.clone().as_bytes()))
        {
            for candidate in candidates.take_while(|_| Instant::now() < deadline) {
                if tried.insert(hasher.hash_one(&candidate)) && fails(&candidate)? {
                    input = candidate;
                    continue 'simpler;
                }
            }
            break;
        }
        Ok(input)
    }
}
