//! Running a program that Cargo has built.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

/// The program's path.
pub struct Process(pub &'static str);

impl Process {
    /// A command that runs it, with all three streams piped.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.0);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Starts it, and does not wait.
    pub fn spawn(&self, arguments: &[&str]) -> Child {
        self.command(arguments).spawn().expect(self.0)
    }

    /// The exit code, standard output and standard error for `input`.
    pub fn run(&self, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
        let mut child = self.spawn(arguments);
        let mut stdin = child.stdin.take().expect("it is piped");
        thread::scope(|scope| {
            // The write fails if the solver refuses the input early.
            scope.spawn(move || stdin.write_all(input));
            parts(child.wait_with_output().expect(self.0))
        })
    }
}

/// The exit code, standard output and standard error.
pub fn parts(output: Output) -> (i32, String, String) {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap_or(-1), text(&output.stdout), text(&output.stderr))
}
