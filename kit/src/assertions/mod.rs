//! The tests that every solver must pass.

pub mod binary;
pub mod command_line;
pub mod process;
pub mod properties;
mod spellings;

use crate::generators::Rng;
use std::io;
use std::path::{Path, PathBuf};

/// The `.in` files directly inside `folder`, in order.
pub fn inputs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    Ok(paths)
}

/// A reader that gives its bytes in pieces of random size, up to `most`.
pub fn in_pieces(bytes: &[u8], seed: u64, most: usize) -> impl io::Read {
    struct Pieces<'a>(&'a [u8], Rng, usize);

    impl io::Read for Pieces<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.1.usize(1..=self.2).min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }
    Pieces(bytes, Rng::with_seed(seed), most)
}
