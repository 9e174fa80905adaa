//! The one table of languages, with the flags and allowances that Baekjoon gave them.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

pub struct Language {
    /// For `--language`.
    pub name: &'static str,
    pub title: &'static str,
    /// Those for which it is the default.
    pub extensions: &'static [&'static str],
    pub toolchain: Toolchain,
    /// A limit of `t` becomes `factor * t + extra`.
    pub time: Allowance,
    pub memory: Allowance,
    /// What may help after a compile error, and after running out of time.
    pub if_refused: Option<&'static str>,
    pub if_slow: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Toolchain {
    Gcc(Gcc),
    Rust,
    Java,
    Kotlin,
    Python { interpreter: &'static str },
    Node,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Gcc {
    pub compiler: &'static str,
    /// The environment variable that may name another compiler.
    pub variable: &'static str,
    /// The one that may hold more flags.
    pub flags_variable: &'static str,
    pub language: &'static str,
    pub standard: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Allowance {
    pub factor: u32,
    pub extra: u32,
}

pub const RUST_FLAGS: [&str; 3] = ["--edition", "2021", "-O"];
pub const GCC_FLAGS: [&str; 4] = ["-O2", "-DONLINE_JUDGE", "-DBOJ", "-lm"];
/// A small first heap keeps the peak near what the program needs.
pub const JAVA: [&str; 9] = [
    "java",
    "-Xms8m",
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-Dfile.encoding=UTF-8",
    // From Java 19 on, these two follow the locale, in which Korean may become `??`.
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];
/// In KB. Without `--stack-size`, Node refuses recursion beyond some ten thousand calls.
pub const NODE_STACK: u64 = 65_536;
const CPYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const fn times(factor: u32, extra: u32) -> Allowance {
    Allowance { factor, extra }
}

const fn native(
    (name, title): (&'static str, &'static str),
    extensions: &'static [&'static str],
    toolchain: Toolchain,
) -> Language {
    let (time, memory) = (times(1, 0), times(1, 0));
    Language { name, title, extensions, toolchain, time, memory, if_refused: None, if_slow: None }
}

const fn cpp(standard: &'static str) -> Toolchain {
    Toolchain::Gcc(Gcc {
        compiler: "g++",
        variable: "CXX",
        flags_variable: "CXXFLAGS",
        language: "c++",
        standard,
    })
}

pub const LANGUAGES: &[Language] = &[
    native(
        ("c", "C11"),
        &["c"],
        Toolchain::Gcc(Gcc {
            compiler: "gcc",
            variable: "CC",
            flags_variable: "CFLAGS",
            language: "c",
            standard: "gnu11",
        }),
    ),
    native(("c++14", "C++14"), &[], cpp("gnu++14")),
    native(("c++17", "C++17"), &[], cpp("gnu++17")),
    Language {
        if_refused: Some(
            "If it was written for an older C++, try --language c++17 or --language c++14.",
        ),
        ..native(("c++20", "C++20"), &["cpp", "cc", "cxx"], cpp("gnu++20"))
    },
    native(("rust", "Rust 2021"), &["rs"], Toolchain::Rust),
    Language {
        time: times(2, 1),
        memory: times(2, 16),
        ..native(("java", "Java"), &["java"], Toolchain::Java)
    },
    Language {
        time: times(2, 1),
        memory: times(2, 16),
        ..native(("kotlin", "Kotlin"), &["kt"], Toolchain::Kotlin)
    },
    Language {
        time: times(3, 2),
        memory: times(2, 32),
        if_slow: Some("PyPy is often many times faster: try --language pypy."),
        ..native(("python", "Python 3"), &["py"], Toolchain::Python { interpreter: CPYTHON })
    },
    Language {
        time: times(3, 2),
        memory: times(2, 128),
        ..native(("pypy", "PyPy 3"), &[], Toolchain::Python { interpreter: "pypy3" })
    },
    Language {
        time: times(3, 2),
        memory: times(2, 0),
        ..native(("javascript", "JavaScript"), &["js"], Toolchain::Node)
    },
];

impl Language {
    pub fn named(name: &str) -> Result<&'static Language, String> {
        let found = LANGUAGES.iter().find(|language| language.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("choose from {}", LANGUAGES.iter().map(|l| l.name).join(", ")))
    }

    pub fn of_file(file: &Path) -> Result<&'static Language> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let found = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
        found.with_context(|| {
            let known = LANGUAGES.iter().flat_map(|language| language.extensions).join(", .");
            format!(
                "{} is no .{known} file; give --language, or put a command after --",
                file.display()
            )
        })
    }
}
