//! The parts of the command line that each solver provides. `kit/tests` has the tests of the rest.

use super::binary::Binary;
use pretty_assertions::assert_eq;

/// The example in `--help` gives the answer that is shown there.
pub fn help_shows_an_example_that_works(binary: &Binary) {
    let program = &binary.kit.program;
    let (_, version, _) = binary.process.run(&["--version"], b"");
    assert_eq!(version, format!("{} {}\n", program.name, program.version));
    let (code, help, _) = binary.process.run(&["--help"], b"");
    let block = |title: &str| -> String {
        let lines = help.lines().skip_while(|&line| line != title).skip(1);
        lines.map_while(|line| Some(format!("{}\n", line.strip_prefix("  ")?))).collect()
    };
    assert_eq!(code, 0);
    let example = binary.process.run(&[], block("Example:").as_bytes());
    assert_eq!(example, (0, block("Its answer:"), String::new()));
}

/// Leftover input is an error, and only the last answer is missing, however the input is cut into pieces.
pub fn leftover_input_gets_no_answer(binary: &Binary) {
    let (input, answer) = binary.sample();
    for gap in [0, 40_000] {
        for arguments in [&[][..], &["--explain=json"]] {
            let text = format!("{input}{}1\n", " ".repeat(gap));
            let (code, printed, errors) = binary.process.run(arguments, text.as_bytes());
            let whole = binary.on_sample(arguments);
            let earlier = whole.split_inclusive('\n').take(answer.lines().count() - 1);
            assert_eq!((code, printed), (1, earlier.collect()));
            assert!(errors.contains("expected the end of the input"), "{errors}");
        }
    }
}

/// The coloured explanation has the same words as the uncoloured one.
pub fn colour_adds_nothing_but_colour(binary: &Binary) {
    let coloured = binary.on_sample(&["--explain", "--color", "always"]);
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap_or("").to_owned();
    let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').expect(piece).1);
    assert_ne!(stripped, coloured);
    assert_eq!(stripped, binary.on_sample(&["--explain"]));
}
