[package]
name = "{{name}}"
description = "Sum: a worked example to replace"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
# The tests need the workspace's fixtures.
include = ["/src"]

[features]
# The naive solver and the generators, for the tests and xtask.
testkit = ["common-io/testkit", "dep:itertools"]

[dependencies]
common-io = { workspace = true, features = ["cli"] }
itertools = { workspace = true, optional = true }

[dev-dependencies]
{{name}} = { path = ".", features = ["testkit"] }
insta.workspace = true
itertools.workspace = true
pretty_assertions.workspace = true
serde_json.workspace = true

[lints]
workspace = true
