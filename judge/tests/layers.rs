//! The judge's folders use one another in one direction only.

mod support;

const LAYERS: [&str; 7] = ["files", "show", "run", "languages", "problems", "judging", "commands"];

/// The layers that `code` names in a path, in any place of a `use` list.
fn layers_in(code: &str) -> Vec<&'static str> {
    let paths = ["crate::", "super::"].into_iter().flat_map(|start| code.split(start).skip(1));
    let first_names = paths.flat_map(|path| {
        let mut names = vec![path.trim_start_matches('{')];
        let mut depth = 0;
        for (at, character) in path.char_indices() {
            match character {
                '{' => depth += 1,
                '}' => depth -= 1,
                ',' if depth == 1 => names.push(&path[at + 1..]),
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
        names
    });
    let words = first_names
        .filter_map(|name| name.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next());
    words.filter_map(|word| LAYERS.into_iter().find(|&layer| layer == word)).collect()
}

#[test]
fn every_name_in_a_list_is_found() {
    let code = "use crate::{files::{self, run}, show::text,\n commands};\nsuper::super::judging::f(run, 1)";
    assert_eq!(layers_in(code), ["files", "show", "commands", "judging"]);
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for (path, code) in support::files("src".as_ref()) {
        let Some(layer) = LAYERS.iter().position(|layer| path.starts_with(layer)) else {
            assert!(["lib.rs", "main.rs"].contains(&support::text(&path)), "{path:?} is loose");
            continue;
        };
        let code = String::from_utf8(code).unwrap();
        assert!(!code.contains("crate::host") && !code.contains("crate::*"), "{path:?}");
        for used in layers_in(&code) {
            assert!(LAYERS[..=layer].contains(&used), "{path:?} uses {used}");
        }
    }
}
