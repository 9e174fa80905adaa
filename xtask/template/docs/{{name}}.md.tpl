# {{name}}: Sum

Print the sum of N numbers. This is a worked example: replace it with your problem.

![The sample](pictures/{{name}}.svg)

The input is N, from 1 to 1,000, and then N lines with a number from 0 to 100.
