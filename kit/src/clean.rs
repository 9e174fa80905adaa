//! The one place that undoes what editors and shells add to a file.
//!
//! A byte-order mark goes, UTF-16 becomes UTF-8, and every line end becomes LF. All other
//! bytes stay as they are: we guess no encoding.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, Read, Result};
use std::path::Path;

/// Old editors end a file with this byte.
const CTRL_Z: u8 = 0x1a;

/// The clean bytes of a file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        from_reader(&file, file.metadata()?.len() as usize)
    };
    read().map_err(|cause| {
        io::Error::new(cause.kind(), format!("cannot read {}: {cause}", path.display()))
    })
}

/// The clean form of what a program has printed.
pub fn printed(bytes: &[u8]) -> Result<Vec<u8>> {
    from_reader(bytes, bytes.len())
}

/// Decodes UTF-16 with a byte-order mark, as PowerShell's `>` writes it. Other bytes stay as they are.
pub fn as_utf8(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

fn from_reader(source: impl Read, size: usize) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    text.try_reserve(size)?;
    as_utf8(source).read_to_end(&mut text)?;
    while let [before @ .., CTRL_Z] = text.trim_ascii_end() {
        text.truncate(before.len());
    }
    if text.contains(&b'\r') {
        // We go backwards, to know what follows each CR. Before an LF it is part of that
        // line end, and stays to be removed. Anywhere else it is a line end of its own.
        let mut is_before_lf = false;
        for byte in text.iter_mut().rev() {
            match *byte {
                b'\r' if is_before_lf => {}
                b'\r' => *byte = b'\n',
                other => is_before_lf = other == b'\n',
            }
        }
        text.retain(|&byte| byte != b'\r');
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_marks_and_line_ends_change() {
        for (saved, clean) in [
            (&b"\xef\xbb\xbfa \r\n\r\nb\r\r\n"[..], &b"a \n\nb\n"[..]),
            (b"\xff\xfea\0\r\0\n\0", b"a\n"),
            (b"\xfe\xff\0a\0\r\0\r\0b", b"a\n\nb"),
            (b"a\r\n\x1a\r\n", b"a\n"),
            (b"\xc8\xa6 \x1a \xe9\n\n", b"\xc8\xa6 \x1a \xe9\n\n"),
            (b"", b""),
        ] {
            assert_eq!(super::printed(saved).unwrap(), clean);
        }
    }
}
