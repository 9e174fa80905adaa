---
source: {{name}}/tests/snapshots.rs
expression: BINARY.refusal(path)
input_file: fixtures/{{name}}/invalid/too_large.in
---
$ {{name}} too_large.in
error: too_large.in:2:1: expected a number from 0 to 100, found "101"
[exit 1]

$ {{name}} --check too_large.in
error: too_large.in:2:1: expected a number from 0 to 100, found "101"
[exit 1]
