//! The key under which the object file of a C or C++ source may be kept.
//!
//! We keep no linked program, so libraries are always read afresh. And we give a key only
//! if we know that it covers all that the compiler reads.

use super::cache;
use super::compiler::output_of;
use crate::files;
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;

/// If a flag starts with one of these, it makes the compiler read no files other than headers.
const KNOWN_FLAGS: &str = "-I -D -U -O -W -g -std= -stdlib= -pipe -pedantic \
    -fno- -fsanitize= -fwrapv -ftrapv -fpermissive";
/// Assembly and a precompiled header can bring in files that the preprocessor does not show.
const READS_FILES: [&str; 4] = ["asm", "__asm", "__asm__", "pch_preprocess"];

/// Whether the key would cover each of the user's `flags`.
pub fn covers(flags: &[OsString]) -> bool {
    let mut words = flags.iter().map(|flag| flag.to_string_lossy());
    while let Some(flag) = words.next() {
        // With a comma, as in `-Wa,`, a flag is meant for another tool.
        let is_special =
            flag.starts_with("-W") && (flag.contains(',') || flag.starts_with("-Werror"));
        if is_special || !KNOWN_FLAGS.split(' ').any(|start| flag.starts_with(start)) {
            return false;
        }
        if ["-I", "-D", "-U"].contains(&&*flag) {
            words.next();
        }
    }
    true
}

/// A hash of the compiler, its flags and the preprocessed source, which holds every header.
/// Our temporary paths are left out, since they differ in each run.
pub fn of(version: &str, command: &[OsString]) -> Option<u64> {
    let folder = files::brief_folder().ok()?;
    let file = folder.path().join("preprocessed");
    let more = ["-fpch-preprocess".into(), "-E".into(), "-o".into(), file.clone().into()];
    output_of(&[command, &more].concat(), ".".as_ref()).ok()?;
    let preprocessed = fs::read(file).ok()?;

    // A macro of a system header may write such assembly too.
    if String::from_utf8_lossy(&preprocessed).contains("incbin") {
        return None;
    }
    let mut lines: Vec<&[u8]> = Vec::new();
    let mut is_in_system_header = false;
    for line in preprocessed.split(|&byte| byte == b'\n') {
        // A line such as `# 1 "a.h" 3` says which file the next lines come from. 3 marks a system header.
        if line.starts_with(b"# ") {
            let marker = String::from_utf8_lossy(line);
            is_in_system_header = marker.rsplit_once('"')?.1.contains('3');
            if files::is_temporary(&*marker) {
                continue;
            }
        } else if !is_in_system_header && may_read_files(line) {
            return None;
        }
        lines.push(line);
    }
    let compiler = fs::read(which::which(&command[0]).ok()?).ok()?;
    let words = command.iter().filter(|word| !files::is_temporary(word)).collect_vec();
    Some(cache::hash((version, compiler, words, lines)))
}

fn may_read_files(line: &[u8]) -> bool {
    let mut words = line.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    words.any(|word| READS_FILES.iter().any(|name| name.as_bytes() == word))
}
