[package]
name = "{{name}}"
version.workspace = true
# The edition that judges use, so that what builds here builds there.
edition = "2021"
rust-version.workspace = true
publish = false

[dependencies]
common-io.workspace = true

[lints.rust]
# Judges set this, so that a program can leave out its traces.
unexpected_cfgs = { level = "warn", check-cfg = ["cfg(ONLINE_JUDGE)"] }

[dev-dependencies]
insta.workspace = true
judge = { path = "../judge", default-features = false }
