---
source: {{name}}/tests/snapshots.rs
expression: start
input_file: fixtures/{{name}}/sample.in
---
42
