//! Cargo names the system that it builds for only to a build script. We pass that name on.

fn main() {
    println!("cargo::rustc-env=HOST_TARGET={}", std::env::var("TARGET").unwrap_or_default());
    println!("cargo::rerun-if-changed=build.rs");
}
