//! What it takes to test and judge travel.

mod edges;
mod oracle;
mod random;
mod shapes;

pub use edges::EDGES;
pub use shapes::sizes;

pub const KIT: common_io::testkit::Kit = common_io::testkit::Kit {
    program: crate::PROGRAM,
    naive: oracle::solve,
    left_open: oracle::left_open,
    random: random::input,
    smaller: random::smaller,
    shapes: shapes::SHAPES,
};
