//! What it takes to test and judge boardgame.

mod edges;
mod random;
mod run_plain;
mod shapes;

pub use edges::EDGES;
pub use shapes::sizes;

pub const KIT: kit::generators::Kit = kit::generators::Kit {
    program: crate::PROGRAM,
    naive: run_plain::solve,
    left_open: run_plain::left_open,
    random: random::input,
    smaller: random::smaller,
    shapes: shapes::SHAPES,
};
