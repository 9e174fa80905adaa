---
source: {{name}}/tests/snapshots.rs
expression: BINARY.refusal(path)
input_file: fixtures/{{name}}/invalid/ends_early.in
---
$ {{name}} ends_early.in
error: ends_early.in:3:1: expected a number from 0 to 100, found the end of the input; 2 of 3 numbers missing
[exit 1]

$ {{name}} --check ends_early.in
error: ends_early.in:3:1: expected a number from 0 to 100, found the end of the input; 2 of 3 numbers missing
[exit 1]
