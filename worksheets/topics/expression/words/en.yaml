name: Expressions and equations
summary: Use the order of operations, balance both sides of an equals sign, and work with letters.
title: {evaluate: Order of operations, balance: Both sides the same, equation: Solving equations, substitute: Substitution}
task:
  evaluate: Work out each answer, one step at a time.
  balance: Fill in the box so that both sides are equal.
  equation: Find the number that the letter stands for. Show your working.
  substitute: Put the numbers in place of the letters. Then work out the answer.
between_values: ","
true_or_false: Are both sides equal? Circle true or false.
fill_or_circle: Fill in the box so that both sides are equal. If there is no box, circle true or false.
value: {"true": "true", "false": "false"}
why:
  fractions: "Write the decimals as fractions:"
  brackets: "Brackets first:"
  power: "The power first:"
  times: "Multiply or divide first:"
  left: "From left to right:"
  last: "Work out:"
  known: "First work out:"
  sum: "Undo the adding:"
  difference: "Undo the subtracting:"
  product: "Undo the multiplying:"
  quotient: "Undo the dividing:"
  taken: "What was taken away?"
  divisor: "What was it divided by?"
  check: "Check:"
  put_in: "Put in the numbers:"
  left_side: "Left:"
  right_side: "Right:"
  is_true: Both sides are equal, so it is true.
  is_false: The sides are not equal, so it is false.
skill:
  evaluate:
    one-operation: one operation
    left-to-right: from left to right
    times-before-plus: multiplying and dividing first
    brackets: brackets
    nested-brackets: brackets inside brackets
    powers: powers
  balance:
    true-or-false: true or false
    missing-number: a missing number
    blank-after-equals: a box just after the equals sign
    both-sides: a calculation on both sides
  equation:
    alone: the letter alone
    sum: undoing +
    difference: undoing −
    product: undoing ×
    quotient: undoing ÷
    taken: the letter is subtracted
    divisor: the letter is the divisor
    several-steps: several steps
  substitute:
    one-operation: one operation
    several-operations: several operations
    several-letters: several letters
    repeated-letter: a repeated letter
    powers: powers
task_name: {evaluate: Order of operations, balance: Balance both sides, equation: Solve for a letter, substitute: Substitute}
level_help:
  starter: a sum on one side and a number on the other
  easy: left to right, or brackets; sums on both sides; undoing + or −
  medium: × before +; differences on a side; undoing × or ÷
  hard: three operations; products on a side; two steps; two letters
  expert: four operations or nested brackets; a split product; a letter in brackets
option:
  operation: Operations
  max: Largest number
  numbers: Kind of numbers
  brackets: Brackets
  powers: Powers
  true_false: True or false
  dots: Dots on a balance
  times_sign: Times sign before a letter
  working: Lines for working
choice:
  numbers: {whole: whole numbers, decimals: decimals, fractions: fractions, mixed: fractions with decimals}
message:
  divides_by_zero:
    - "`{value}` divides by zero, which has no answer"
    - Change a number so that the divisor is not 0.
  zero_to_zero:
    - 0 to the power 0 has no agreed value
    - Change the base or the exponent.
  too_large:
    - "`{value}` needs more than {limit} digits"
    - Use smaller numbers, or a smaller power.
  too_long:
    - the problem has more than {limit} numbers, signs and brackets
    - Shorten it, or split it into two problems.
  too_deep:
    - the brackets are nested more than {limit} deep
    - Remove some of the brackets.
  unopened:
    - the bracket `{bracket}` closes no bracket of its kind
    - Add its opening bracket, or remove it.
  unclosed:
    - the bracket `{bracket}` is never closed
    - Add `{closing}` where it ends, or remove it.
  odd_character:
    - "`{value}` is not a number, a letter or a sign that an expression can have"
    - Use numbers, + - * / ^, brackets, = and `_`, as in `(3 + 4) * 2 = _`.
  no_number:
    - a number is missing at `{value}`
    - Put a number on both sides of each sign, as in `3 + 4 = _`.
  no_sign:
    - a sign is missing in `{value}`
    - Put + - * / or ^ between the two, as in `2 * 3` or `2^3`.
  doubtful_product:
    - a product with no sign after a division, at `{value}`, can be read in two ways
    - Write its * sign, or put brackets round the whole divisor.
  odd_exponent:
    - an exponent must be one whole number from 0 to {limit}
    - Write the power like `2^3`.
  power_tower:
    - a power with another power as its exponent soon grows too large to print
    - Use one exponent from 0 to {limit}, as in `9^3`, or brackets, as in `(2^3)^2`.
  no_equals:
    - the problem needs an equals sign
    - Type it like `3 + _ = 7` or `3 * x = 12`.
  many_equals:
    - the problem has too many equals signs
    - Use one, as in `3 + 4 = _ + 2`, and type each problem on its own.
  no_value:
    - the letter {letter} has no value
    - Give it one, as in `3 * {letter} + 2, {letter} = 4`. To multiply, type *.
  odd_values:
    - each letter needs one number as its value, and each value a letter
    - Type it like `2 * a + b, a = 4, b = 1`.
  not_one_unknown:
    - "`{value}` must have just one blank or letter, in one place"
    - Put numbers in the other places, or collect the letters, as `2 * x` for `x + x`.
  unknown_in_power:
    - in `{value}` the unknown is raised to a power, which cannot be undone here
    - Put the blank or the letter outside the power.
  any_number:
    - many numbers fit `{value}`
    - Change the 0, so that only one fits.
  no_number_fits:
    - no number fits `{value}`
    - Change the part that is 0.
