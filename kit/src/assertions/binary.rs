//! Running a solver's real binary on its fixtures.

use super::process::{Process, parts};
use super::{inputs_in, properties};
use crate::clean;
use crate::generators::Kit;
use pretty_assertions::assert_eq;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

/// A fixture of up to this many bytes has its explanation in its snapshot.
const SMALL: u64 = 1000;

/// A solver under test.
pub struct Binary {
    /// The problem's kit.
    pub kit: &'static Kit,
    /// The program that Cargo has built.
    pub process: Process,
}

impl Binary {
    /// Tests run in their crate's folder.
    pub fn fixtures(&self) -> PathBuf {
        Path::new("../fixtures").join(self.kit.program.name)
    }

    /// The `.in` files in a folder of the fixtures, in order, each with its file name.
    pub fn inputs(&self, folder: &str) -> Vec<(String, PathBuf)> {
        let paths = inputs_in(&self.fixtures().join(folder)).expect("the fixtures can be listed");
        assert!(!paths.is_empty(), "there are no fixtures");
        let name = |path: &Path| path.file_name().expect("it is a file").display().to_string();
        let full = |path: &Path| path::absolute(path).expect("it is not empty");
        paths.iter().map(|path| (name(path), full(path))).collect()
    }

    /// The sample's input and answer.
    pub fn sample(&self) -> (String, String) {
        let read = |name: &str| fs::read_to_string(self.fixtures().join(name)).expect(name);
        (read("sample.in"), read("sample.ans"))
    }

    /// Checks the binary, the portable path and the plain solution against every `.ans` file.
    pub fn assert_fixtures_are_answered(&self) {
        for (_, path) in self.inputs("") {
            let name = path.to_string_lossy();
            let answer = |kind: &str| clean::read(&path.with_extension(kind));
            let expected = answer("ans").or_else(|_| answer("out"));
            let expected = expected.unwrap_or_else(|_| panic!("{name} has no .ans or .out"));
            let (code, printed, errors) = self.process.run(&[&name], b"");
            assert_eq!(code, 0, "{name}: {errors}");
            assert_eq!(tokens(&printed), tokens(&String::from_utf8_lossy(&expected)), "{name}");
            // Only the binary reads UTF-16 and headings.
            if let (Ok(input), "") = (fs::read_to_string(&path), errors.as_str()) {
                properties::assert_solved(self.kit, &input);
            }
        }
    }

    /// What a user sees of a fixture: each command, and all that it prints.
    pub fn transcript(&self, fixture: &Path) -> String {
        let is_small = fixture.metadata().expect("it was just listed").len() <= SMALL;
        let options = ["", "--check"].into_iter().chain(is_small.then_some("--explain"));
        let runs: Vec<String> = options.map(|it| self.command_and_output(fixture, it)).collect();
        runs.join("\n")
    }

    /// Like `transcript`, for an input that `--check` at least must refuse.
    pub fn refusal(&self, fixture: &Path) -> String {
        let checked = self.command_and_output(fixture, "--check");
        assert!(checked.ends_with("[exit 1]\n"), "{checked}");
        format!("{}\n{checked}", self.command_and_output(fixture, ""))
    }

    fn command_and_output(&self, fixture: &Path, option: &str) -> String {
        let name = fixture.file_name().expect("it is a file").to_string_lossy();
        let arguments: &[&str] = if option.is_empty() { &[&name] } else { &[option, &name] };
        let folder = fixture.parent().expect("it is a file");
        let output = self.process.command(arguments).current_dir(folder).output();
        let (code, printed, errors) = parts(output.expect(self.process.0));
        let exit = if code == 0 { String::new() } else { format!("[exit {code}]\n") };
        format!("$ {} {}\n{printed}{errors}{exit}", self.kit.program.name, arguments.join(" "))
    }

    /// What the binary prints for the sample.
    pub fn on_sample(&self, arguments: &[&str]) -> String {
        let (code, printed, errors) = self.process.run(arguments, self.sample().0.as_bytes());
        assert_eq!((code, errors.as_str()), (0, ""));
        printed
    }

    /// The docs show the sample's picture. `UPDATE_PICTURES=1` redraws it.
    pub fn assert_picture_is_fresh(&self) {
        let path = format!("../docs/pictures/{}.svg", self.kit.program.name);
        let picture = self.on_sample(&["--explain=svg"]);
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &picture).expect(&path);
        }
        assert_eq!(fs::read_to_string(&path).expect(&path), picture, "run with UPDATE_PICTURES=1");
    }
}

fn tokens(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}
