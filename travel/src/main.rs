//! The `travel` command, with options such as `--explain`. The solution is in `solution/mod.rs`.
//!
//! For a judge, paste `submissions/travel.rs`. `cargo xtask bundle` makes that file from
//! `solution/`, which has a `main` of its own.

fn main() -> std::process::ExitCode {
    travel::PROGRAM.main()
}
