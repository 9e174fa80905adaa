//! Lists the files that the installed judge carries: for each problem whose crate
//! it depends on, the folder of cases and our submission.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let mut rows = String::new();
    for line in fs::read_to_string("Cargo.toml")?.lines() {
        let Some((name, _)) = line.split_once(r#" = { path = "../"#) else { continue };
        println!("cargo::rerun-if-changed=../fixtures/{name}");
        rows += &format!(
            r#"("{name}", include_dir!("$CARGO_MANIFEST_DIR/../fixtures/{name}"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../submissions/{name}.rs"))),"#
        );
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("carried.rs"), format!("&[{rows}]"))
}
