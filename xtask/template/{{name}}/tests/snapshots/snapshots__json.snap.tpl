---
source: {{name}}/tests/snapshots.rs
expression: "BINARY.on_sample(&[\"--explain=json\"])"
---
{"sum":42,"numbers":[10,20,12]}
