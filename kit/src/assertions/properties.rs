//! Seeded properties that every solver must have.

use super::in_pieces;
use super::spellings::{damage, respell};
use crate::cli::check::place_after;
use crate::explain::Format;
use crate::generators::{Kit, LAYOUTS, Rng, answer};
use common_io::{Cpu, Scanner};
use pretty_assertions::assert_eq;
use std::convert::Infallible;
use std::time::{Duration, Instant};

/// Many tiny inputs, some middling ones, and some on each side of the sizes at
/// which words and vectors end.
pub fn random_inputs(kit: &Kit) -> impl Iterator<Item = String> {
    let tiny = (1..=12).flat_map(|size| [size; 150]);
    let middling = (13..=60).flat_map(|size| [size; 4]);
    let edges = (61..=66).chain(125..=130).flat_map(|size| [size; 12]);
    let mut rng = Rng::with_seed(1);
    tiny.chain(middling).chain(edges).map(move |size| (kit.random)(&mut rng, size))
}

/// Compares both the vector and the portable path with the plain solution,
/// and shows a shrunk input if one differs.
pub fn assert_solved(kit: &Kit, input: &str) {
    let solve =
        |input: &str, cpu: Cpu| answer(kit.program.solve, Scanner::with_cpu(input.as_bytes(), cpu));
    let expected = kit.plain_answer(input).expect(input);
    for cpu in [Cpu::detect(), Cpu::PORTABLE] {
        if solve(input, cpu).ok().as_ref() != Some(&expected) {
            let fails = |input: &String| solve(input, cpu).ok() != kit.plain_answer(input).ok();
            let search = |inputs: &[String]| Ok::<_, Infallible>(inputs.iter().position(fails));
            let deadline = Instant::now() + Duration::from_secs(10);
            let Ok(small) = kit.shrink(input.to_owned(), deadline, |_| true, search);
            let (wrong, right) = (solve(&small, cpu), kit.plain_answer(&small));
            panic!("{cpu:?} gives {wrong:?}, not {right:?}, for\n{small}");
        }
    }
}

/// The tuned and the plain solution agree on random inputs.
pub fn random_inputs_are_solved(kit: &Kit) {
    random_inputs(kit).for_each(|input| assert_solved(kit, &input));
}

/// The generator keeps to the statement.
pub fn random_inputs_are_legal(kit: &Kit) {
    let mut rng = Rng::with_seed(2);
    for size in 1..=100 {
        let input = (kit.random)(&mut rng, size);
        assert_eq!(kit.program.check(input.as_bytes()).expect(&input).odd_layout, None);
    }
}

/// Each shape keeps to the statement, depends only on its seed, and gets the right answer.
pub fn shapes_are_legal_reproducible_and_solved(kit: &Kit) {
    for shape in kit.shapes {
        let input = shape.text(1);
        assert_eq!(kit.program.check(input.as_bytes()).expect(shape.name).odd_layout, None);
        assert!(input == shape.text(1), "{} is not reproducible", shape.name);
        assert_solved(kit, &input);
    }
}

/// Other spaces, line ends and ways to write a number do not change the answer.
pub fn spellings_keep_the_answer(kit: &Kit) {
    let mut rng = Rng::with_seed(3);
    for clean in random_inputs(kit).step_by(3) {
        let expected = kit.plain_answer(&clean).expect(&clean);
        let text = respell(&mut rng, &clean);
        for most in [5, 700, 1 << 20] {
            let input = Scanner::new(in_pieces(text.as_bytes(), rng.u64(..), most));
            assert_eq!(answer(kit.program.solve, input).expect(&text), expected, "{text:?}");
        }
    }
}

/// The layout of white space does not change the answer, and an error names the right place.
pub fn layouts_keep_the_answer(kit: &Kit) {
    let clean = kit.shapes[0].text(1);
    let expected = kit.plain_answer(&clean).expect(kit.shapes[0].name);
    for layout in LAYOUTS {
        let text = layout.apply(&clean);
        // A wrong last token shows whether every line was counted.
        let last_space = text.trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
        let before = &text[..=last_space.expect("an input has several tokens")];
        let broken = [before, b"!"].concat();
        let place = place_after(&String::from_utf8_lossy(before));
        for cpu in [Cpu::detect(), Cpu::PORTABLE] {
            let solve = |text: &[u8]| answer(kit.program.solve, Scanner::with_cpu(text, cpu));
            assert_eq!(solve(&text).expect(layout.name), expected);
            let error = solve(&broken).expect_err(layout.name).to_string();
            assert_eq!(error.split(": ").next(), Some(&*place), "{}: {error}", layout.name);
        }
    }
}

/// Input that arrives byte by byte never reaches a fast path. Each fast path must give
/// the same answer as that, or the same error at the same place.
pub fn damage_is_read_alike_on_every_path(kit: &Kit) {
    let mut rng = Rng::with_seed(4);
    for clean in random_inputs(kit) {
        let bytes = damage(&mut rng, &clean);
        let outcome =
            |input: Scanner| answer(kit.program.solve, input).map_err(|error| error.to_string());
        let expected = outcome(Scanner::new(in_pieces(&bytes, 0, 1)));
        for cpu in [Cpu::detect(), Cpu::PORTABLE] {
            let got = outcome(Scanner::with_cpu(&bytes[..], cpu));
            assert_eq!(got, expected, "{}", bytes.escape_ascii());
        }
        let format = [Format::Text, Format::Json, Format::Svg][rng.usize(..3)];
        let explained = kit.explanation(&bytes, format).map_err(|error| error.to_string());
        assert_eq!(explained.err(), expected.clone().err());
        let is_legal = kit.program.check(&bytes[..]).is_ok();
        assert!(!is_legal || expected.is_ok(), "a legal input is refused");
    }
}

/// The picture of each shape is valid XML of under 2 MB.
pub fn pictures_stay_small(kit: &Kit) {
    for shape in kit.shapes {
        let picture = kit.explanation(shape.text(1).as_bytes(), Format::Svg).expect(shape.name);
        assert!(picture.len() < 2_000_000, "{} draws {} bytes", shape.name, picture.len());
        roxmltree::Document::parse(&picture).expect(shape.name);
    }
}

/// Makes a test of each property above.
#[macro_export]
macro_rules! shared_property_tests {
    ($kit:expr) => {
        $crate::shared_property_tests!($kit;
            random_inputs_are_solved,
            random_inputs_are_legal,
            shapes_are_legal_reproducible_and_solved,
            spellings_keep_the_answer,
            layouts_keep_the_answer,
            damage_is_read_alike_on_every_path,
            pictures_stay_small
        );
    };
    ($kit:expr; $($name:ident),*) => {
        $(#[test] fn $name() { $crate::assertions::properties::$name(&$kit); })*
    };
}
