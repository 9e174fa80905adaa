[package]
name = "{{name}}"
description = "Sum: a worked example to replace"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
# The tests need the workspace's fixtures.
include = ["/src"]
default-run = "{{name}}"

[[bin]]
name = "{{name}}-plain"
path = "src/plain.rs"
test = false

[features]
# The plain solution and the generators, for the tests and the judge.
generators = ["common-io/generators", "dep:itertools"]
# The assertions too, for the tests alone.
testkit = ["generators", "common-io/testkit"]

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
