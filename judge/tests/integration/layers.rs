//! Folders and files use one another in one direction only.

use crate::support;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 8] =
    ["files", "show", "run", "languages", "problems", "judging", "diagnosis", "commands"];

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

/// The files under `source` that `file` imports from: for each path, the last module in it.
fn imports_of(source: &Path, file: &Path) -> Vec<PathBuf> {
    let code = fs::read_to_string(source.join(file)).unwrap();
    let code = code.split("#[cfg(test)]\nmod").next().unwrap();
    let own =
        if file.ends_with("mod.rs") { file.with_file_name("") } else { file.with_extension("") };
    let file_of = |module: &Path| {
        let files = [module.with_extension("rs"), module.join("mod.rs")];
        files.into_iter().find(|file| source.join(file).is_file())
    };
    let mut imports = Vec::new();
    for (start, base) in
        [("crate::", "".as_ref()), ("super::", own.parent().unwrap()), ("self::", &own)]
    {
        // The bundler has strings that end in such a word.
        for path in code.split(start).skip(1).filter(|path| !path.starts_with('"')) {
            let path = path.split([';', '(', '<']).next().unwrap();
            let (stem, list) = path.split_once('{').unwrap_or((path, ""));
            for name in
                list.split([',', '}']).filter(|name| list.is_empty() || !name.trim().is_empty())
            {
                let module = base.join(format!("{stem}{}", name.trim()).replace("::", "/"));
                imports.extend(module.ancestors().find_map(file_of));
            }
        }
    }
    imports.retain(|other| other != file);
    imports
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for source in ["src", "../xtask/src", "../common-io/src"].map(Path::new) {
        let files = support::files(source).into_iter().map(|(file, _)| file);
        let files = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
        let mut left: HashMap<_, _> =
            files.map(|file| (file.clone(), imports_of(source, &file))).collect();
        assert!(left.values().flatten().count() > left.len(), "the imports are not found");
        // We take away each file that imports none of those that are left. Only a circle can stay.
        let is_free = |left: &HashMap<PathBuf, Vec<PathBuf>>, file: &PathBuf| {
            !left[file].iter().any(|other| left.contains_key(other))
        };
        while let Some(free) = left.keys().find(|file| is_free(&left, file)).cloned() {
            left.remove(&free);
        }
        assert!(left.is_empty(), "there is a circle among {:#?}", left.keys());
    }
}

#[test]
fn the_everyday_scanner_knows_nothing_of_the_tuned_reads() {
    let source = Path::new("../common-io/src");
    for (file, code) in support::files(source) {
        let code = String::from_utf8(code).unwrap();
        // A name from the crate's root would hide from these tests which file it comes from.
        let mut paths = code.split("use crate::").skip(1);
        assert!(paths.all(|path| path.starts_with(char::is_lowercase)), "{file:?}");
        if !file.starts_with("tuned") && file != Path::new("lib.rs") {
            assert!(
                imports_of(source, &file).iter().all(|it| !it.starts_with("tuned")),
                "{file:?}"
            );
        }
    }
}
