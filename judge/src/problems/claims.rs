//! The first pass of pairing: each input claims the files that may be its answer.
//!
//! Files are numbered by their place in one list. A file that is claimed is not offered again,
//! so the order of the turns decides who gets it:
//!
//! 1. Names are compared as they are, and only then in lower case. So `A.in` never gets the
//!    `a.ans` that lies beside `a.in`.
//! 2. The inputs that have no claim yet go first. Then the others claim what is left.
//! 3. An earlier layout goes before a later one.

use super::layouts::{Index, LAYOUTS, Name};
use itertools::Itertools;

/// A file that may be the answer of some input.
#[derive(Clone, Copy)]
pub struct Claim {
    pub file: usize,
    /// The index of the layout by which the input has claimed it.
    pub layout: usize,
    /// Whether its name, such as `1.out`, allows that it is only some program's output.
    pub is_output: bool,
    /// Whether another input has claimed the same file in the same turn.
    pub is_tie: bool,
}

/// For each file, the claims that it makes. The file that the user has `chosen` is never claimed.
pub fn claims_of(names: &[Name], chosen: Option<usize>) -> Vec<Vec<Claim>> {
    let count = names.len();
    let mut turns =
        Turns { claims: vec![Vec::new(); count], is_claimed: vec![false; count], chosen };
    turns.take_all(names);
    turns.take_all(&names.iter().map(Name::in_lower_case).collect_vec());
    turns.claims
}

struct Turns {
    claims: Vec<Vec<Claim>>,
    is_claimed: Vec<bool>,
    chosen: Option<usize>,
}

impl Turns {
    /// Every turn, for the files that have no claim so far.
    fn take_all(&mut self, names: &[Name]) {
        let paths = names.iter().map(|name| name.text.as_str());
        let index: Index = paths.zip(0..).into_group_map().into_iter().collect();
        let inputs = (0..names.len()).filter(|&file| !self.has_claim(file)).collect_vec();
        for is_for_those_with_a_claim in [false, true] {
            for layout in 0..LAYOUTS.len() {
                let has_turn = |&input: &usize| {
                    !self.is_claimed[input] && self.has_claim(input) == is_for_those_with_a_claim
                };
                let inputs = inputs.iter().copied().filter(has_turn).collect_vec();
                self.take_one(&inputs, layout, names, &index);
            }
        }
    }

    /// One turn: all of the `inputs` claim what this `layout` gives them.
    fn take_one(&mut self, inputs: &[usize], layout: usize, names: &[Name], index: &Index) {
        let mut wishes: Vec<(usize, Claim)> = Vec::new();
        for &input in inputs {
            for (file, is_output) in LAYOUTS[layout].answers(&names[input], index) {
                let is_free = !self.is_claimed[file] && !self.has_claim(file);
                if is_free && Some(file) != self.chosen {
                    wishes.push((input, Claim { file, layout, is_output, is_tie: false }));
                }
            }
        }
        let wishes_for = wishes.iter().counts_by(|(_, claim)| claim.file);
        for (input, claim) in wishes {
            // No file is both an input and an answer.
            if !self.is_claimed[input] && !self.has_claim(claim.file) {
                self.claims[input].push(Claim { is_tie: wishes_for[&claim.file] > 1, ..claim });
                self.is_claimed[claim.file] = true;
            }
        }
    }

    fn has_claim(&self, file: usize) -> bool {
        !self.claims[file].is_empty()
    }
}
