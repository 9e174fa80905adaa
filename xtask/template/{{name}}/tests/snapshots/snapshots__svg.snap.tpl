---
source: {{name}}/tests/snapshots.rs
expression: "BINARY.on_sample(&[\"--explain=svg\"])"
---
<svg xmlns="http://www.w3.org/2000/svg" width="111" height="89" viewBox="0 0 111 89" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#1f2328">
<title>Sum: 42</title>
<rect width="111" height="89" rx="8" fill="#ffffff" stroke="#8c959f"/>
<text x="20" y="38" font-size="16" font-weight="bold" text-anchor="start">Sum: 42</text>
<text x="20" y="61" font-size="13" font-weight="normal" text-anchor="start">3 numbers</text>
</svg>
