//! The tuned reads, and the vector instructions that they use.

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
pub mod simd;
