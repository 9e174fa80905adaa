---
source: {{name}}/tests/fixtures.rs
expression: start
input_file: fixtures/{{name}}/sample.in
---
42
