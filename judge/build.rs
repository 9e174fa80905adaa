//! The installed judge carries these folders. Without this script, Cargo would not notice a new file in one.

fn main() {
    for problem in ["boardgame", "travel", "keys"] {
        println!("cargo::rerun-if-changed=../fixtures/{problem}");
    }
}
