//! The `travel` command, with options such as `--explain`. The solution is in `solution/mod.rs`.
//!
//! For a judge, paste `submissions/travel.rs`. `cargo xtask bundle` makes that file from
//! `solution/` and the scanner, and gives it a `main` that calls `common_io::run(solution::solve)`.

fn main() -> std::process::ExitCode {
    travel::PROGRAM.main()
}
