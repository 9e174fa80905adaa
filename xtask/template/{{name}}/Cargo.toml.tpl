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
# With these, a program can leave its traces out of what is judged.
unexpected_cfgs = { level = "warn", check-cfg = ["cfg(ONLINE_JUDGE, submission)"] }

[dev-dependencies]
insta.workspace = true
judge = { path = "../judge", default-features = false }
