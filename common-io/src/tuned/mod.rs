//! The tuned reads, which serve our three solvers. The everyday scanner knows nothing of them.
//!
//! - `records` reads long lists, and `record_lines` converts a whole short line of one at once.
//! - `grid` reads rows of cells, and `chars` tests 64 cells at once.
//! - `cpu` chooses the vector instructions, which `simd` describes.
//!
//! Each fast path stops at anything unusual, and leaves that to the everyday scanner.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod chars;
pub mod cpu;
pub mod field;
mod grid;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod record_lines;
mod records;
mod simd;
