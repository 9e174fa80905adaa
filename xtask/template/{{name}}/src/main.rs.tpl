//! The `{{name}}` command.

fn main() -> std::process::ExitCode {
    {{crate}}::PROGRAM.main()
}
