Sum. Prints the sum of some numbers.

Input:
  N          how many numbers there are
  a number   N lines

Example:
  2
  4
  5
Its answer:
  9
