//! The installed judge carries these folders, so a new file in one must rebuild it.

fn main() {
    for problem in ["boardgame", "travel", "keys"] {
        println!("cargo::rerun-if-changed=../fixtures/{problem}");
    }
}
