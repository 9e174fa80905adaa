//! The table of problems.

use anyhow::{Context, Result};
use common_io::testkit::{Kit, Shape};
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Problem {
    pub name: &'static str,
    /// On Baekjoon.
    pub number: Option<u32>,
    /// The statement's limits.
    pub seconds: f64,
    pub megabytes: u32,
    /// A problem in one file has none.
    pub kit: Option<&'static Kit>,
    /// Cheap inputs, each with one thing at the statement's maximum.
    pub edges: &'static [Shape],
    /// The size at which the kit's random inputs reach the statement's maximum.
    pub largest_random: usize,
    /// Its page in the docs, whose table is the one list of known mistakes.
    pub page: &'static str,
}

pub const PROBLEMS: [Problem; 3] = [
    Problem {
        name: "boardgame",
        number: Some(2572),
        seconds: 1.0,
        megabytes: 128,
        kit: Some(&boardgame::testkit::KIT),
        edges: boardgame::testkit::EDGES,
        largest_random: 499,
        page: include_str!("../../docs/boardgame.md"),
    },
    Problem {
        name: "travel",
        number: Some(2157),
        seconds: 2.0,
        megabytes: 128,
        kit: Some(&travel::testkit::KIT),
        edges: travel::testkit::EDGES,
        largest_random: 299,
        page: include_str!("../../docs/travel.md"),
    },
    Problem {
        name: "keys",
        number: Some(9328),
        seconds: 1.0,
        megabytes: 256,
        kit: Some(&keys::testkit::KIT),
        edges: keys::testkit::EDGES,
        largest_random: 100,
        page: include_str!("../../docs/keys.md"),
    },
];

impl Problem {
    /// A problem of which we know only the fixtures. It gets the commonest limits.
    pub fn named(name: &'static str) -> Problem {
        Problem {
            name,
            number: None,
            seconds: 2.0,
            megabytes: 256,
            kit: None,
            edges: &[],
            largest_random: 100,
            page: "",
        }
    }

    /// `what` cannot do without it.
    pub fn kit_for(&self, what: &str) -> Result<&'static Kit> {
        self.kit.with_context(|| {
            format!(
                "{what} needs a generator and a naive solver, and {} has only fixtures; \
                 `cargo xtask new` without --small makes a problem that has both",
                self.name
            )
        })
    }

    /// Each fixture that the page names, with the mistake that it catches.
    pub fn mistakes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let section = self.page.split("\n## ").find(|part| part.starts_with("Common mistakes"));
        let rows = section.unwrap_or("").lines();
        rows.filter_map(|row| row.strip_prefix("| `")?.strip_suffix(" |")?.split_once("` | "))
    }
}

/// The problem with that name or number.
pub fn find(problems: &[Problem], word: &str) -> Result<Problem> {
    let is_it = |problem: &&Problem| {
        problem.name == word || problem.number.is_some_and(|number| word.parse() == Ok(number))
    };
    let title = |problem: &Problem| match problem.number {
        Some(number) => format!("{} ({number})", problem.name),
        None => problem.name.to_owned(),
    };
    problems.iter().find(is_it).copied().with_context(|| {
        format!("no problem {word:?}; choose from {}", problems.iter().map(title).join(", "))
    })
}

/// The chosen problem, or all of them.
pub fn one_or_all(problems: Vec<Problem>, chosen: Option<&str>) -> Result<Vec<Problem>> {
    match chosen {
        Some(word) => Ok(vec![find(&problems, word)?]),
        None => Ok(problems),
    }
}
