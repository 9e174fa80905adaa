//! The submissions, and `cargo xtask bundle`.

use crate::our_files::copy_of_workspace;
use crate::support::*;
use common_io::Scanner;
use kit::assertions::inputs_in;
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::process::Command;

#[test]
#[ignore = "slow"]
fn submissions_are_fresh_and_answer_the_fixtures() {
    for name in ["boardgame", "travel", "keys"] {
        let tuned = format!("submissions/{name}.rs");
        let plain = format!("submissions/plain/{name}.rs");
        let fresh = [&tuned, &plain].map(|file| format!("{file} is fresh"));
        // Nothing else is printed, so there is no warning.
        let (code, said) = tool(&["bundle", name, "--check"]);
        let said: Vec<&str> = said.lines().collect();
        assert_eq!((code, said), (0, vec![&*fresh[0], &*fresh[1]]));

        let code = fs::read_to_string(root().join(&plain)).unwrap();
        let lines =
            code.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
        assert!(lines.count() <= 60 && !code.contains("unsafe"), "{plain}");
        assert_eq!(tool(&["bundle", name, "--plain", "--stdout"]), (0, code));
    }
}

#[test]
fn a_submission_reads_like_its_source() {
    for name in ["boardgame", "travel", "keys"] {
        let submission = fs::read_to_string(root().join(format!("submissions/{name}.rs"))).unwrap();
        let (solution, _) = submission.split_once("\n// The libraries").unwrap();
        assert!(submission.lines().all(|line| line == line.trim_end()), "an editor would trim it");
        assert!(submission.lines().all(|line| line.len() <= 130), "{name} has a long line");
        for (file, source) in files(&root().join(name).join("src/solution")) {
            let source = String::from_utf8(source).unwrap();
            let source = source.split("\n#[cfg(test)]").next().unwrap();
            let is_rewritten = |line: &str| line.contains("mod ") || line.contains("submission)");
            for line in source.lines().filter(|line| !is_rewritten(line)) {
                assert!(solution.contains(&format!("\n{line}\n")), "{file:?}: {line}");
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn submissions_build_under_every_edition_and_refuse_what_the_crates_refuse() {
    let folder = tempfile::tempdir().unwrap();
    for program in problems().iter().map(|problem| &problem.kit.unwrap().program) {
        let source = root().join(format!("submissions/{}.rs", program.name));
        let code = fs::read_to_string(&source).unwrap();
        assert!(code.is_ascii() && !code.contains("#[test]") && !code.contains(text(&root())));
        let plain = root().join(format!("submissions/plain/{}.rs", program.name));
        for edition in EDITIONS {
            rustc(&plain, edition, folder.path());
        }
        let [.., submission] = EDITIONS.map(|edition| rustc(&source, edition, folder.path()));
        for path in inputs_in(&root().join("fixtures").join(program.name).join("invalid")).unwrap()
        {
            let mut printed = Vec::new();
            let result =
                (program.solve)(&mut Scanner::new(File::open(&path).unwrap()), &mut printed);
            let (exit, error) = result.map_or_else(
                |error| (1, format!("error: <stdin>:{error}\n")),
                |()| (0, String::new()),
            );
            let expected = (exit, String::from_utf8(printed).unwrap() + &error);
            assert_eq!(
                outcome(Command::new(&submission).stdin(File::open(&path).unwrap())),
                expected
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_broken_solution_is_named_and_leaves_the_old_file() {
    let copy = copy_of_workspace();
    let source = copy.path().join("travel/src/solution/input.rs");
    let submission = copy.path().join("submissions/travel.rs");
    let good = fs::read_to_string(&source).unwrap();
    let old = fs::read(&submission).unwrap();
    let bundle = |code: String, arguments: &[&str]| {
        fs::write(&source, code).unwrap();
        outcome(&mut tool_in(copy.path(), &[&["bundle", "travel"], arguments].concat()))
    };
    let place = format!("travel/src/solution/input.rs:{}:", good.lines().count() + 1);
    assert_says(
        bundle(good.clone() + "use itertools::Itertools;\n", &[]),
        1,
        &[&place, "`itertools` is another crate"],
    );
    let wrong = good.replace("self.flights, self", "self.flights / 2, self");
    for arguments in [&[][..], &["--check"]] {
        assert_says(bundle(wrong.clone(), arguments), 1, &["WA on fixtures/travel/"]);
    }
    assert_says(
        bundle(good.clone() + "// new\n", &["--check"]),
        1,
        &["submissions/travel.rs is stale"],
    );
    assert_says(bundle(good.clone(), &["--rustc", "./no-such-rustc"]), 2, &["no-such-rustc"]);
    assert_says(bundle(good.clone() + "fn f( {}\n", &[]), 1, &[&place, "syntax error"]);
    assert_says(bundle(good.clone() + "mod lost;\n", &[]), 1, &["solution/input/lost.rs"]);
    assert_eq!(fs::read(&submission).unwrap(), old);

    let tests = "#[cfg(test)]\nmod tests {\n    use insta::glob;\n\n    fn f() {}\n}\n// new\n";
    assert_says(bundle(good + tests, &[]), 0, &["wrote submissions/travel.rs"]);
    let new = fs::read_to_string(&submission).unwrap();
    assert!(new.contains("// new") && !new.contains("insta"));
}

#[test]
fn a_file_that_bundle_did_not_write_is_never_replaced() {
    let copy = copy_of_workspace();
    let file = copy.path().join("submissions/plain/travel.rs");
    let ours = fs::read_to_string(&file).unwrap();
    let bundle = |text: &str| {
        fs::write(&file, text).unwrap();
        outcome(&mut tool_in(copy.path(), &["bundle", "travel", "--plain"]))
    };
    let edited = [format!("{ours}// mine\n"), ours.replacen('\n', " Mine.\n", 1)];
    for text in edited.iter().map(String::as_str).chain(["fn main() {}\n", ""]) {
        assert_says(bundle(text), 2, &["submissions/plain/travel.rs", "move or delete"]);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
    let checked = outcome(&mut tool_in(copy.path(), &["bundle", "travel", "--plain", "--check"]));
    assert_says(checked, 1, &["move or delete"]);
    assert_says(bundle(&ours.replace('\n', "\r\n")), 0, &["wrote"]);
}

#[test]
#[ignore = "slow"]
fn bundling_keeps_what_code_means() {
    let copy = copy_of_workspace();
    let solution = copy.path().join("travel/src/solution");
    let literal = "\"\n    indented \n\n\nmod fake;\n#[cfg(test)]\ncommon_io:: crate::solution::\"";
    let more = format!(
        "\u{feff}// 열쇠 \r\nconst _: () = assert!({literal}.len() == {});\r\n\
         mod inline {{ pub mod deep; #[path = \"other.rs\"] pub mod named; }}\n\
         const _: () = assert!(inline::deep::ONE + inline::named::TWO == 3);\n\
         #[cfg(test)] mod missing; #[test] fn gone() {{}} // no line end",
        literal.len() - 2
    );
    fs::create_dir_all(solution.join("more/inline/deep")).unwrap();
    let root_module = fs::read_to_string(solution.join("mod.rs")).unwrap();
    for (file, code) in [
        ("mod.rs", root_module + "#[allow(dead_code)]\npub mod\n    more; // a note\t\n"),
        ("more.rs", more),
        (
            "more/inline/deep/mod.rs",
            "use common_io::Cpu; const _: Cpu = Cpu::PORTABLE; pub const ONE: u8 = 1;".into(),
        ),
        ("more/inline/other.rs", "pub const TWO: u8 = 2;".into()),
    ] {
        fs::write(solution.join(file), code).unwrap();
    }
    let bundled = outcome(&mut tool_in(copy.path(), &["bundle", "travel", "--stdout"]));
    assert!(!bundled.1.contains("gone"));
    assert_says(bundled, 0, &[literal, "// 열쇠\n", "// a note\n"]);
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn stdout_and_the_clipboard_get_the_same_file() {
    let submission = fs::read_to_string(root().join("submissions/keys.rs")).unwrap();
    let (tools, path) = mock_tools(&[("pbcopy", "#!/bin/sh\ncat > \"$0.txt\"\n")]);
    let copied =
        outcome(tool_in(&root(), &["bundle", "keys", "--stdout", "--copy"]).env("PATH", path));
    assert!(copied.1.starts_with(&submission));
    assert_says(copied, 0, &["copied keys to the clipboard"]);
    assert_eq!(fs::read_to_string(tools.path().join("pbcopy.txt")).unwrap(), submission);
}
