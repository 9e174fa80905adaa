//! The judge's folders use one another in one direction only.

mod support;

const LAYERS: [&str; 7] = ["files", "show", "run", "languages", "problems", "judging", "commands"];

#[test]
fn each_folder_uses_only_those_before_it() {
    for (path, code) in support::files("src".as_ref()) {
        let Some(layer) = LAYERS.iter().position(|layer| path.starts_with(layer)) else {
            assert!(["lib.rs", "main.rs"].contains(&support::text(&path)), "{path:?} is loose");
            continue;
        };
        for used in String::from_utf8(code).unwrap().split("crate::").skip(1) {
            let used = used.trim_start_matches('{');
            let is_earlier = LAYERS[..=layer].iter().any(|earlier| used.starts_with(earlier));
            assert!(is_earlier, "{path:?} uses {}", used.lines().next().unwrap());
        }
    }
}
