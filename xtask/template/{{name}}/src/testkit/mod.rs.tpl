//! What it takes to test and judge {{name}}.

mod naive;
mod random;
mod shapes;

pub const KIT: common_io::testkit::Kit = common_io::testkit::Kit {
    program: crate::PROGRAM,
    naive: naive::solve,
    left_open: naive::left_open,
    random: random::input,
    smaller: random::smaller,
    shapes: shapes::SHAPES,
};
