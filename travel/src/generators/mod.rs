//! What it takes to test and judge travel.

mod edges;
mod random;
mod run_plain;
mod shapes;

pub const KIT: kit::generators::Kit = kit::generators::Kit {
    program: crate::PROGRAM,
    plain: run_plain::solve,
    left_open: run_plain::left_open,
    random: random::input,
    largest_random: 299,
    smaller: random::smaller,
    shapes: shapes::SHAPES,
    edges: edges::EDGES,
    // An input has one answer.
    explain_answer: |input, _, output| {
        (crate::PROGRAM.explain)(input, kit::explain::Format::Text, output)
    },
    sizes: shapes::sizes,
};
