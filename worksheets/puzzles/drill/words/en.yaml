name: Arithmetic practice
summary: Adding, subtracting, multiplying and dividing, on a line, in columns or as a grid.
task:
  missing: Write the missing numbers.
  missing_on_rule: Write the missing numbers.
  calculate: Calculate.
  each_blank: Calculate, and fill in each blank.
  column: Work in columns.
  long_division: Use long division.
  short_division: Use short division.
  some_right: Some of these are right.
  mistake: Circle “right” or “wrong”. Each wrong one has one mistake. Correct it.
  maybe_right: Some of these may be right.
  say_why: Write on the line what went wrong.
title:
  mistake: Find the mistakes
  plain:
    add: Addition
    subtract: Subtraction
    multiply: Multiplication
    divide: Division
    add_subtract: Addition and subtraction
    multiply_divide: Multiplication and division
    mixed: Mixed operations
  column:
    add: Column addition
    subtract: Column subtraction
    multiply: Column multiplication
    divide: Long division
    add_subtract: Column addition and subtraction
    multiply_divide: Written multiplication and division
    mixed: Written methods
  fractions:
    add: Adding fractions
    subtract: Subtracting fractions
    multiply: Multiplying fractions
    divide: Dividing fractions
    add_subtract: Adding and subtracting fractions
    multiply_divide: Multiplying and dividing fractions
    mixed: Calculating with fractions
  decimals:
    add: Adding decimals
    subtract: Subtracting decimals
    multiply: Multiplying decimals
    divide: Dividing decimals
    add_subtract: Adding and subtracting decimals
    multiply_divide: Multiplying and dividing decimals
    mixed: Calculating with decimals
  negatives: Calculating with negative numbers
  table: The {table} times table
  tables: Times tables
  bonds: Number bonds to {total}
  missing: Missing numbers
  short_division: Short division
  remainders: Division with remainders
grid:
  add: Add the top and side numbers.
  subtract: Take the side number from the top number.
  multiply: Multiply the top and side numbers.
  divide: Divide the top number by the side number.
  mixed: Start with the top number. Use the sign in the corner and the side number.
remainder: "{letter}"
or: or
zero_remainder: If nothing is left over, the remainder ({letter}) is 0.
until_exact: Keep dividing until nothing is left over.
whole_quotient: Give a whole-number quotient and the remainder.
remainder_or_exact: Give a remainder where there is a box for one. Give the other quotients exactly.
round_to:
  places_0: Round each quotient to the nearest whole number.
  places_1: Round each quotient to 1 decimal place.
  places_2: Round each quotient to 2 decimal places.
  places_3: Round each quotient to 3 decimal places.
verdict: {right: right, wrong: wrong}
mended: "{result}: {error}"
column:
  -3: In the thousandths
  -2: In the hundredths
  -1: In the tenths
  0: In the ones
  1: In the tens
  2: In the hundreds
  3: In the thousands
  4: In the ten thousands
  5: In the hundred thousands
slip:
  forgot-carry: A carry was forgotten.
  carry-written-down: The carry was written in the answer.
  wrong-digit-carried: The wrong digit was carried.
  forgot-ten: The ten was left out.
  smaller-from-larger: Smaller digit taken from the larger.
  zero-minus-digit: 0 minus a digit was written as 0.
  not-reduced: The digit that gave a ten was not reduced.
  across-zero: The digit beyond the 0 was not reduced.
  zero-not-nine: The 0 gave a ten but did not become 9.
  not-lined-up: The places were not lined up.
  points-not-lined-up: The decimal points were not lined up.
  miscounted: Miscounted by one.
  added: Added by mistake.
  subtracted: Subtracted by mistake.
  wrong-sign: The result has the wrong sign.
  neighbouring-fact: A neighbouring table fact was used.
  times-zero: 0 times a number is 0.
  carry-added-first: The carry was added before multiplying.
  not-multiplied: The first digit was not multiplied.
  not-shifted: The placeholder 0 is missing.
  zero-dropped: A 0 is missing from the product.
  point-misplaced: The product has too few decimal places.
  point-left-out: The decimal point was left out.
  remainder-too-large: The remainder is too large.
  quotient-too-large: The quotient is 1 too large.
  zero-left-out: A 0 was left out of the quotient.
  not-passed-on: A remainder was not passed on.
  point-not-moved: The point was moved in the divisor only.
  remainder-point: The remainder lacks its decimal point.
  not-rounded-up: It was cut off, not rounded up.
  denominators-added: The denominators were added.
  denominators-subtracted: The denominators were subtracted.
  numerators-not-changed: Denominators were changed, but not numerators.
  smaller-fraction-from-larger: Smaller fraction taken from the larger.
  whole-not-reduced: A whole was used but not taken off.
  denominator-dropped: The denominator was left out.
  denominator-kept: The denominators were not multiplied.
  both-terms-multiplied: The denominator was multiplied too.
  only-whole-part: Only the whole part was multiplied.
  parts-multiplied-apart: Wholes and fractions were multiplied apart.
  inverted: A fraction was inverted, as in division.
  not-inverted: The divisor was not inverted.
  wrong-one-inverted: The wrong fraction was inverted.
task_name: {calculate: Calculate, mistake: Find the mistake}
level_help:
  starter: no carry or borrow; the tables of 2, 5 and 10
  easy: one carry or borrow; the other tables
  medium: more carries or borrows; a long number × one digit; a table with a remainder
  hard: a carry that causes a carry; a borrow across a zero; two long factors; dividing beyond the tables
  expert: an operand is blank
measure:
  carries: {one: 1 carry, other: "{count} carries"}
  borrows: {one: 1 borrow, other: "{count} borrows"}
  both: {one: 1 carry or borrow, other: "{count} carries or borrows"}
option:
  operation: Operations
  form: Form
  left: First number
  right: Second number
  result: Result
  max: Largest number
  tables: Times tables
  terms: Numbers in a problem
  carries: Carries and borrows
  multiple_of: Multiples of
  doubles: Allow equal numbers
  make_ten: Making ten is no carry
  remainder: Remainders
  short_division: Short division
  round_to: Round quotients to
  carry_position: Place of carries
  subtraction_method: Subtraction method
  blank: Number to find
  decimals: Decimal places
  fractions: Fractions
  denominators: Denominators
  reduce: Ask for lowest terms
  working: Lines for working
  negatives: Negative numbers
  across: Grid columns
  down: Grid rows
choice:
  form: {line: on a line, stack: stacked, column: in columns, grid: as a grid}
  remainder: {none: never, some: always, mixed: sometimes}
  blank: {result: the result, left: the first number, right: the second number, operand: either operand, any: any}
  carry_position: {above: above the numbers, below: under the answer}
  subtraction_method: {regroup: regrouping, add-on: adding on}
  fractions: {like: one denominator, unlike: different denominators}
message:
  clash:
    - "`{setting}` does not go with `{other}`"
    - "Remove one of the two, or give each a section of its own."
  wrong_form:
    - "`{setting}` does not go with this choice of `form`"
    - "Change `form`, or remove `{setting}`."
  three_terms:
    - "`terms` can be 3 or 4 only for + and −"
    - "Set it to 2, or change `operation`."
  tables_need_operation:
    - "`tables` is for × and ÷ only"
    - "Add one of them to `operation`, or remove `tables`."
  needs_division:
    - "`{setting}` is for ÷ only"
    - "Add ÷ to `operation`, or remove `{setting}`."
  above_max:
    - "`{setting}` starts at {least}, but `max` is {most}"
    - "Lower `{setting}`, or raise `max`."
  beyond_grade:
    - "this level needs larger numbers than grade {grade} meets"
    - "Choose an easier level or a later grade, or allow larger numbers with `max`."
  beyond_grade_tables:
    - "this level goes beyond the times tables, which is too far for grade {grade}"
    - "Choose an easier level or a later grade, or give the numbers with `left` and `right`."
  beyond_tables:
    - "this level goes beyond the times tables that `tables` names"
    - "Choose an easier level, remove `tables`, or give the other number with `right` (for ÷, `result`)."
  always_negative:
    - "`left` ({left}) minus `right` ({right}) is always below zero"
    - "Raise `left`, lower `right`, or turn on `negatives`."
  divides_by_zero:
    - no number can be divided by 0
    - Use a divisor other than 0.
  wrong_bound:
    - "`{setting}` reaches {value}, which `{other}` does not allow"
    - Change the bound, or remove `{other}`.
  too_many_places:
    - "`{setting}` has more than {most} decimal places"
    - Round it to {most} places.
  expert_needs_blank:
    - "an expert drill has a blank operand, which this choice of `{setting}` does not allow"
    - "Choose a level up to hard, or change `{setting}`."
  blank_is_expert:
    - "a drill with a blank operand is always expert"
    - "Remove the level, and steer the difficulty with `carries`, `tables` or `max`. Or remove `blank`."
  not_in_columns:
    - "columns take no fractions or negative numbers, and more than two terms only to add"
    - "Change `form` to print on a line."
  not_in_a_stack:
    - "a stack takes no fractions or rounding, and has its result last"
    - "Change `form` to print on a line."
  several_drills:
    - "this text holds several drills"
    - "Make each its own item of the list. In the browser, leave an empty line between them."
  unreadable:
    - "`{value}` cannot be read as a drill"
    - Type it like `7 + _ = 12`, `6 * 7 = _` or `17 / 5 = _ R _`.
  equal_fractions:
    - 'a drill cannot print `{value}` as two fractions'
    - 'Put it in a section of the topic `fraction`. For a division, put spaces around `/`.'
  only_on_a_line:
    - 'columns cannot print this drill as it was typed'
    - 'Type the result last and drop the zeros that end a decimal, or change `form` to print on a line.'
  remainder_first:
    - 'a division with a remainder has its result last'
    - 'Type it like `17 / 5 = _ R _`.'
  term_count:
    - a drill has two operands, or up to four with + and -
    - Type it like `7 + _ = 12` or `9 - 4 + 2 = _`.
  odd_grid:
    - a grid has one sign, and 1 to {most} top and side numbers that are not fractions
    - "Type the sign and the top numbers, then each side number: `+ 1 2 3; 4; 5`."
  odd_remainder:
    - only a division with a whole quotient, and no fractions or negatives, has a remainder
    - Remove the remainder, or change the numbers.
  odd_rounding:
    - only a quotient that comes last, of numbers with no fractions or negatives, can be rounded
    - Type it like `7.3 / 3 = _`, or remove `round_to`.
  two_notations:
    - this drill has both a decimal and a fraction
    - Write all its numbers in one way. To divide, put spaces around `/`.
  too_long:
    - a number of this drill is too long
    - Keep numbers within {limit} and {places} decimal places.
  no_blank:
    - this drill has no blank
    - Type `_` for the number that the pupil should find.
  one_blank:
    - this drill has too many blanks
    - Leave one blank, or only the quotient and the remainder.
  any_number:
    - this drill has more than one answer, since the 0 lets many numbers fit
    - Change the 0, or ask for another number.
  no_answer:
    - "this drill has no answer"
    - "Check its numbers and signs."
  untrue:
    - "the two sides of this drill are not equal"
    - "Check its numbers, and type `_` for the one that the pupil should find."
  large_remainder:
    - "the remainder of this drill is too large"
    - "Make it less than the divisor."
  wrong_kind:
    - "this drill has no answer in the kind of number that it uses: it needs {value}"
    - Change a number, or allow that one with `decimals`, `fractions` or `negatives`.
  leaves_remainder:
    - "this division has no whole answer: it gives {value}"
    - End it with `= _ R _` for a remainder, or set `decimals` or `fractions`.
  mistake_in_grid:
    - "a grid cannot be printed with a mistake in it"
    - "Change `form`, or remove `task`."
  no_room_for_mistake:
    - "the drills that these settings allow give no chance for a mistake that children usually make"
    - "Allow more numbers (`left`, `right`, `result`, `max`), change the level or `operation`, or remove `task`."
  unfinished:
    - "a drill to be marked is one calculation with no blank, and its result last"
    - "Type it with the child's result, like `52 - 38 = 26` or `17 / 5 = 2 R 7`."
  unusual_mistake:
    - "no single usual mistake gives this result, so its working cannot be printed or its error named"
    - "Type the right result, {right}, or a usual wrong one: {wrong}."
  no_usual_mistake:
    - "this result is wrong, but no usual mistake is known for this calculation"
    - "Type the right result, {right}, or change the numbers."
skill:
  grid: "a grid"
  three-terms: "three numbers"
  four-terms: "four numbers"
  missing-addend: "a missing number"
  missing-minuend: "the first number missing"
  missing-subtrahend: "the second number missing"
  missing-factor: "a missing factor"
  missing-dividend: "the first number missing"
  missing-divisor: "the second number missing"
  negatives: "negative numbers"
  rounded-quotient: "a rounded quotient"
  decimal-remainder: "decimals with a remainder"
  within-n: "within {count}"
  bonds-of-n: "pairs that make {count}"
  bridge-ten: "across ten"
  no-carry: "no carry"
  one-carry: "one carry"
  several-carries: "several carries"
  carry-causes-carry: "a carry that causes another"
  no-borrow: "no borrowing"
  one-borrow: "borrowing once"
  several-borrows: "borrowing more than once"
  borrow-across-zero: "borrowing across a zero"
  "n": "the {count} times table"
  by-long-number: "by two digits or more"
  by-one-digit-carrying: "by one digit, with carries"
  by-one-digit: "by one digit"
  remainder: "with a remainder"
  zero-in-quotient: "a zero in the quotient"
  decimals: "decimals"
  decimals-unequal-places: "decimals of unequal length"
  by-decimal: "by a decimal"
  decimal-by-whole: "a decimal by a whole number"
  fractions-across-a-whole: "fractions across a whole"
  like-fractions: "like fractions"
  unlike-fractions: "unlike fractions"
  like-mixed-numbers: "like mixed numbers"
  unlike-mixed-numbers: "unlike mixed numbers"
  mixed-numbers: "mixed numbers"
  fraction-and-whole: "a fraction and a whole number"
  fractions: "fractions"
