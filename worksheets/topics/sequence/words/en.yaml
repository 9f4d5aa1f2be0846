name: Sequences
summary: Count on and back in steps, fill in a hundred chart, follow and find rules, and continue patterns.
title: {count: Number sequences, chart: The hundred square, rule: Function machines, pattern: Patterns}
task:
  count: Write the missing numbers.
  chart: These are pieces of a number square with ten numbers in each row. Write the missing numbers.
  rule: Complete each table.
  pattern: Continue each pattern.
any_form: Write the missing numbers. A fraction may be written in any equal form.
find_rule: Find the rule. Write a sign and a number.
before_after: Write the number before and the number after.
repeating: Draw the missing shapes.
growing: Each pattern keeps growing in the same way. Complete its table.
input: In
output: Out
figure: Figure
squares: Squares
sticks: Sticks
value: {circle: circle, triangle: triangle, square: square, heart: heart}
why:
  steps: {one: "From {start} to {end} is one step.", other: "From {start} to {end} is {count} steps."}
  up: Add {by} each time.
  down: Take away {by} each time.
  multiply: Multiply by {by} each time.
  divide: Divide by {by} each time.
  around: Before is {by} less. After is {by} more.
  chart: Right is + 1. Down is + 10.
  found: "The rule fits: {sums}"
  undo: "Work backwards: {sums}"
  unit: "This part repeats:"
  grows: Each figure has {step} more.
skill:
  count:
    on-in-ones: counting on in ones
    back-in-ones: counting back in ones
    on-in-steps: counting on in steps
    back-in-steps: counting back in steps
    before-and-after: before and after
    decimals: decimals
    fractions: fractions
    negatives: negative numbers
    ratio: multiplying or dividing
  chart: {full-chart: a full chart, sides: along rows and columns, corners: across corners}
  rule: {one-step: one step, backwards: working backwards, two-steps: two steps, find-the-rule: finding the rule}
  pattern:
    unit-of-two: two shapes repeat
    unit-of-three: three shapes repeat
    long-unit: four or more shapes repeat
    gaps: gaps inside the pattern
    next-figure: the next figure
    later-figure: a later figure
    far-figure: a far figure
task_name: {count: Count in steps, chart: Hundred chart, rule: In and out tables, pattern: Patterns of shapes}
level_help:
  starter: arrows show the step
  easy: counting on from a multiple; next to a shown number; a rule of one step; two shapes repeat
  medium: counting back or from any number; two squares away; backwards or two steps; three shapes repeat
  hard: no neighbours are shown, or a ratio; across corners; finding the rule; long units and far figures
option:
  step: Step
  max: Largest number
  direction: Direction
  numbers: Kinds of number
  length: Numbers in a row
  before_after: Before and after
  full: Full chart
  operation: Operations
  pattern: Kind of pattern
choice:
  direction: {up: counting on, down: counting back}
  numbers: {whole: whole numbers, decimals: decimals, fractions: fractions, negatives: negative numbers}
  pattern: {repeating: repeating, growing: growing}
message:
  no_blank:
    - nothing is left for the child to fill in
    - Type `_` for each blank, as in `5 10 _ 20 _`.
  too_few_shown:
    - too few numbers are shown to fix a single rule
    - Show at least three with a constant step or ratio, or show one and state the step, as in `5 _ _ _ by 5`.
  no_rule:
    - the numbers follow no single rule
    - Use a constant step or a constant ratio, as in `5 10 _ 20` or `3 6 _ 24`. With mixed numbers, put commas between the terms.
  two_rules:
    - there is no single rule, because two steps or ratios fit with different answers
    - Show another number, or state the step by adding it at the end, as in `by 5`.
  other_step:
    - the numbers do not go by the stated step
    - Correct a number or the step. A step for counting back has a minus, as in `20 _ _ by -5`.
  beyond_limits:
    - a missing number would be over {limit}, or have too many decimal places or too large a denominator
    - Use fewer blanks, or simpler numbers.
  piece_or_chart:
    - a chart needs either `shown`, or a `last` number that ends a row of ten
    - Type a piece like `shown=45 hidden=35,44,46`, and a full chart like `last=100 hidden=7,23,58`.
  odd_cells:
    - a number is listed twice, or is hidden but not on the chart
    - List each number once. A chart with `last` over 120 has only its last 100 numbers.
  loose_cells:
    - the piece has a blank that is not joined to a shown number, or has more than 12 rows
    - Let the squares touch at a side or a corner. A row ends at 10, 20, 30 and so on.
  not_a_rule:
    - '"{value}" is not a rule'
    - Type one or two steps with whole numbers from 1 to 9999, such as `+7` or `*3+2`.
  odd_table:
    - the table has a column with no number, or rows of different lengths
    - Type it like `inputs=1,2,_ outputs=_,_,12 rule=*3`.
  too_few_pairs:
    - too few pairs are shown to fix a single rule
    - Show at least three different pairs, or state the rule, as in `rule=*3`.
  no_table_rule:
    - no rule of one step fits the table
    - Add, subtract, multiply or divide by one whole number, or state the rule, as in `rule=*3+2`.
  other_rule:
    - a pair in the table does not follow the stated rule
    - Correct the pair or the rule. Its steps are done from left to right.
  not_whole:
    - a blank in the table would not be a whole number from 0 to {limit}
    - Change the number in its column, or the rule.
  no_unit:
    - the shapes show no single part that repeats
    - Show the repeating part twice, as in `shapes=circle,square,circle,square,_,_`.
  odd_pattern:
    - a pattern needs either `shapes`, or `design` and `figure`; `columns` alone has a `height` and an `extra`
    - Type it like `design=boxes figure=10` or `design=columns height=2 extra=1 figure=6`.
