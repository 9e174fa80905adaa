[package]
name = "{{name}}"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
publish = false

[dependencies]
common-io.workspace = true

[dev-dependencies]
common-io = { workspace = true, features = ["cli"] }
insta.workspace = true
pretty_assertions.workspace = true
