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
    /// In seconds.
    pub time: Allowance,
    /// In megabytes.
    pub memory: Allowance,
}

/// What a slow language gets: the statement's limit times `factor`, plus `extra`.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub factor: f64,
    pub extra: f64,
}

const NO_MORE: Allowance = Allowance { factor: 1.0, extra: 0.0 };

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

pub const RUST_FLAGS: [&str; 4] = ["--edition", "2021", "-O", "--crate-name=main"];
pub const GCC_FLAGS: [&str; 4] = ["-O2", "-DONLINE_JUDGE", "-DBOJ", "-lm"];
/// gcc 14 and clang 16 make errors of this old C. Baekjoon's compiler only warned.
pub const OLD_C: [&str; 6] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
];
pub const JAVA: [&str; 11] = [
    "java",
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    // Otherwise these follow the locale. Korean may then become `??`, and 0.5 may become `0,5`.
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
];
/// The user's settings that would change what a program reads, prints or checks, or how fast.
pub const IGNORED_VARIABLES: [&str; 5] =
    ["PYTHONIOENCODING", "PYTHONOPTIMIZE", "PYTHONUNBUFFERED", "PYTHONINSPECT", "_JAVA_OPTIONS"];
/// In KB. Without `--stack-size`, Node refuses recursion beyond some ten thousand calls.
pub const NODE_STACK: u64 = 65_536;
const CPYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const CPP: Gcc = Gcc {
    compiler: "g++",
    variable: "CXX",
    flags_variable: "CXXFLAGS",
    language: "c++",
    standard: "gnu++20",
};
const C11: Gcc = Gcc {
    compiler: "gcc",
    variable: "CC",
    flags_variable: "CFLAGS",
    language: "c",
    standard: "gnu11",
};

const LANGUAGES: &[Language] = &[
    language("c", "C11", &["c"], Toolchain::Gcc(C11)),
    language("c++14", "C++14", &[], Toolchain::Gcc(Gcc { standard: "gnu++14", ..CPP })),
    language("c++17", "C++17", &[], Toolchain::Gcc(Gcc { standard: "gnu++17", ..CPP })),
    language("c++20", "C++20", &["cpp", "cc", "cxx"], Toolchain::Gcc(CPP)),
    language("rust", "Rust 2021", &["rs"], Toolchain::Rust),
    language("java", "Java", &["java"], Toolchain::Java),
    language("kotlin", "Kotlin", &["kt"], Toolchain::Kotlin),
    language("python", "Python 3", &["py"], Toolchain::Python { interpreter: CPYTHON }),
    Language {
        memory: Allowance { factor: 2.0, extra: 128.0 },
        ..language("pypy", "PyPy 3", &[], Toolchain::Python { interpreter: "pypy3" })
    },
    language("javascript", "JavaScript", &["js"], Toolchain::Node),
];

const fn language(
    name: &'static str,
    title: &'static str,
    extensions: &'static [&'static str],
    toolchain: Toolchain,
) -> Language {
    let time = match toolchain {
        Toolchain::Gcc(_) | Toolchain::Rust => NO_MORE,
        Toolchain::Java | Toolchain::Kotlin => Allowance { factor: 2.0, extra: 1.0 },
        Toolchain::Python { .. } | Toolchain::Node => Allowance { factor: 3.0, extra: 2.0 },
    };
    let memory = match toolchain {
        Toolchain::Gcc(_) | Toolchain::Rust => NO_MORE,
        Toolchain::Java | Toolchain::Kotlin => Allowance { factor: 2.0, extra: 16.0 },
        Toolchain::Python { .. } => Allowance { factor: 2.0, extra: 32.0 },
        Toolchain::Node => Allowance { factor: 2.0, extra: 0.0 },
    };
    Language { name, title, extensions, toolchain, time, memory }
}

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
