name: Expressions and equations
summary: Use the order of operations, balance both sides of an equals sign, multiply in a grid, and work with letters.
title:
  evaluate: Order of operations
  balance: Both sides the same
  equation: Solving equations
  substitute: Substitution
  grid: The grid method
  area: Multiplying with an area model
  cross: Multiplying in parts
  words: From words to expressions
  simplify: Equivalent expressions
task:
  evaluate: Work out each answer, one step at a time.
  balance: Fill in the box so that both sides are equal.
  equation: Find the number that the letter stands for. Show your working.
  substitute: Put the numbers in place of the letters. Then work out the answer.
  grid: Partition the numbers and multiply the parts in the grid. Then add.
  area: Split by place value and multiply each part. Then add. The models are not to scale.
  cross: Split the numbers and multiply the parts in the table. Then add.
  words: Circle the expression that matches the words.
  simplify: Fill in the boxes to make an equivalent expression.
between_values: ","
true_or_false: Are both sides equal? Circle true or false.
fill_or_circle: Fill in the box so that both sides are equal. If there is no box, circle true or false.
value: {"true": "true", "false": "false"}
wording:
  more: "{a} more than {b}"
  less: "{a} less than {b}"
  taken-from: "{b} subtracted from {a}"
  product: the product of {b} and {a}
  quotient: "{b} divided by {a}"
  divided-by: "{a} divided by {b}"
  sum-times: Add {a} and {b}, then multiply by {c}.
  difference-times: Subtract {b} from {a}, then multiply by {c}.
  plus-product: Add the product of {b} and {c} to {a}.
  minus-product: Subtract the product of {b} and {c} from {a}.
  sum-divided: Divide the sum of {a} and {b} by {c}.
  difference-divided: Subtract {b} from {a}, then divide by {c}.
  product-plus: "{c} more than the product of {a} and {b}"
  product-minus: "{c} less than the product of {a} and {b}"
  times-sum: "{a} times as much as the sum of {b} and {c}"
  minus-sum: Subtract the sum of {b} and {c} from {a}.
  bus: "A bus has {b} people on it, and {a} more get on. How many are on it now?|Add those who get on:"
  string: "A string is {b} cm long, and {a} cm is cut off. What length is left?|Take away what is cut off:"
  eggs: "A cook has {a} eggs and uses {b} of them. How many are left?|Take away those that are used:"
  boxes: "There are {b} crayons in each box. How many are in {a} boxes?|Equal groups, so multiply:"
  juice: "{a} friends share {b} cups of juice equally. How many cups does each get?|Equal shares, so divide:"
  rope: "A rope {a} m long is cut into {b} equal pieces. How long is each piece?|Equal pieces, so divide:"
  beads: "A necklace has {a} red beads and {b} blue beads. How many beads are on {c} such necklaces?|On one necklace:|On all of them:"
  stickers: "You have {a} stickers and buy {c} packs of {b} stickers. How many do you have now?|In the packs:|Altogether:"
  ribbon: "From {a} m of ribbon you cut {c} pieces, each {b} m long. What length is left?|Cut off:|Left:"
  cards: "{c} players share {a} red cards and {b} black cards equally. How many cards does each get?|All the cards:|For each player:"
  plums: "Of {a} plums, {b} are eaten. The rest go equally into {c} bags. How many are in each?|The rest:|In each bag:"
  marbles: "There are {b} bags of {a} marbles, and {c} loose marbles. How many are there altogether?|In the bags:|Altogether:"
  chairs: "There are {b} rows of {a} chairs, and {c} chairs are taken away. How many are left?|At first:|Left:"
  tulips: "There are {b} rows of red tulips and {c} of white, with {a} in each row. How many tulips is that?|All the rows:|All the tulips:"
  book: "A book has {a} pages. You read {b} pages, and then {c} more. How many are left?|Pages read:|Pages left:"
  train: "A train has {a} people on it. Then {b} get off and {c} get on. How many are on it now?|After some get off:|After some get on:"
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
  split: "Split by place value: {parts}"
  each_part: "Multiply each part: {products}"
  add_parts: Add the products to get {total}.
  adding: "Add:"
  subtracting: "Subtract:"
  multiplying: "Multiply:"
  dividing: "Divide:"
  written: "That is the same as"
  needs_brackets: The brackets show what is done first.
  expand: "Multiply each term in the brackets:"
  like_terms: "Put like terms together:"
  count_letters: "Count the letters:"
  collect: "Collect like terms:"
  common_factor: "Find the factor in each term:"
  factor_out: "Write it before brackets:"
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
  grid:
    2-by-1: 2 digits by 1 digit
    3-by-1: 3 digits by 1 digit
    4-by-1: 4 digits by 1 digit
    2-by-2: 2 digits by 2 digits
    3-by-2: 3 digits by 2 digits
  words:
    phrase-with-numbers: a phrase with numbers
    phrase-with-letter: a phrase with a letter
    situation-with-numbers: a situation with numbers
    situation-with-letter: a situation with a letter
  simplify:
    one-kind: one kind of term
    several-kinds: several kinds of term
    expand: expanding
    factor: taking out a factor
    expand-and-collect: expanding and collecting
task_name:
  evaluate: Order of operations
  balance: Balance both sides
  equation: Solve for a letter
  substitute: Substitute
  grid: Area model or grid
  words: Match words to an expression
  simplify: Collect and expand
level_help:
  starter: a sum on one side and a number on the other; a grid with its parts printed
  easy: left to right, or brackets; sums on both sides; undoing + or −; a grid for 2 digits × 1; words with numbers; one kind of term
  medium: × before +; differences on a side; undoing × or ÷; a longer grid; words with a letter; several kinds of term
  hard: three operations; products on a side; two steps; two letters; a grid for 2 digits × 2; words with two steps; expanding or factoring
  expert: four operations or nested brackets; a split product; a letter in brackets; a grid for 3 digits × 2; expanding and collecting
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
  large_grid:
    - a grid takes up to 4 digits times 1 digit, or 3 digits times 2
    - Use smaller factors, or multiply in a `drill`.
  nothing_to_split:
    - neither factor can be split by place value
    - Use a factor with two digits that are not 0, as in `grid 23 * 4`.
  odd_terms:
    - the wording `{value}` needs {count} terms
    - Use whole numbers from 2 to {limit} and at most one letter, as in `wording=sum-times terms=8,x,3`.
  below_zero:
    - "`{value}` is below 0"
    - Make the number that is subtracted from larger.
  odd_choices:
    - there must be two to four choices, with no letter but that of the terms
    - List them like `choices=x + 3,x - 3`, or leave `choices` out.
  not_one_choice:
    - exactly one choice must be equal to `{value}`
    - Change a term or a choice.
  not_linear:
    - "`{value}` is not a sum of whole numbers and whole multiples of letters"
    - Leave out powers, divisions and products of letters, as in `simplify 3(x + 2) + 4x`.
  odd_result:
    - the answer must begin with a positive multiple of a letter, and have up to {most} terms with numbers up to {limit}
    - Change the expression, as in `simplify 5x + 2 - 3x`.
  no_factor:
    - "{value} is not a factor of every term"
    - Use a common factor, as in `factor 3 from 6x + 9`.
  already_simple:
    - "`{value}` has nothing to collect or expand"
    - Add a like term or brackets, or type it like `factor 3 from 6x + 9`.
