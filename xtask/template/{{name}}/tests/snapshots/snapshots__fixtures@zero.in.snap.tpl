---
source: {{name}}/tests/snapshots.rs
expression: BINARY.transcript(path)
input_file: fixtures/{{name}}/zero.in
---
$ {{name}} zero.in
0

$ {{name}} --check zero.in
ok: zero.in is legal

$ {{name}} --explain zero.in
0 = 0
