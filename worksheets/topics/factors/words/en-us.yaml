title: {parity: "Even or odd?", gcd: Greatest common factor, lcm: Least common multiple}
task:
  parity: Is it even or odd? Circle the word.
  gcd: Find the greatest common factor (GCF) of the numbers.
  lcm: Find the least common multiple (LCM) of the numbers.
number_or_result: Is it even or odd? Circle the word. For a calculation, think about its answer.
label: {gcd: GCF}
why:
  greatest: The greatest that also divides {others} is {number}.
  least_common: The least common multiple is {number}.
  no_divisor: It is not divisible by {list}.
