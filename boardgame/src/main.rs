//! The `boardgame` command.

fn main() -> std::process::ExitCode {
    boardgame::PROGRAM.main()
}
