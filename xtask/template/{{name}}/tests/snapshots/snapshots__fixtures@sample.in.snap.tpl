---
source: {{name}}/tests/snapshots.rs
expression: BINARY.transcript(path)
input_file: fixtures/{{name}}/sample.in
---
$ {{name}} sample.in
42

$ {{name}} --check sample.in
ok: sample.in is legal

$ {{name}} --explain sample.in
10 + 20 + 12 = 42
