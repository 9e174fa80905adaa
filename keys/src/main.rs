//! The `keys` command.

fn main() -> std::process::ExitCode {
    keys::PROGRAM.main()
}
