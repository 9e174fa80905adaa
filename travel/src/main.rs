//! The `travel` command.

fn main() -> std::process::ExitCode {
    travel::PROGRAM.main()
}
