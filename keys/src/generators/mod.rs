//! What it takes to test and judge keys.

mod edges;
mod random;
mod run_plain;
mod shapes;

pub const KIT: kit::generators::Kit = kit::generators::Kit {
    program: crate::PROGRAM,
    plain: run_plain::solve,
    left_open: run_plain::left_open,
    random: random::input,
    largest_random: 100,
    smaller: random::smaller,
    shapes: shapes::SHAPES,
    edges: edges::EDGES,
    explain_answer: crate::explain::explain_answer,
    sizes: shapes::sizes,
};
