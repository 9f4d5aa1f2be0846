name: Magic squares
summary: Every row, column and diagonal has the same total.
rule: Every row, column and diagonal has the same total.
rule_if_mended: Every row, column and diagonal should have the same total.
centre_rule: "Tip for 3 × 3:|the total is|3 × the centre"
task:
  fill: Fill in the blanks.
  arrange: Use each number once, and find one of the 8 ways.
  mistake: One number in each square is wrong. Cross it out and write the right one.
task_name: {fill: Fill in the blanks, arrange: Arrange nine numbers, mistake: Find the mistake}
mended: Right number
error: {swap: Digits swapped, over: "{by} too large", under: "{by} too small"}
total: Total
once_each: Use once each
all_eight: "All 8 answers:"
comma: ", "
picture: {rows: rows, columns: columns, diagonals: diagonals}
line: {row: "row {number}", column: "column {number}", falling: diagonal ↘, rising: diagonal ↙}
step:
  numbers: "Numbers: {numbers}"
  total: Total {total}
  line: "{line}: {sum}"
  full_line: "{line} shows the total: {sum}"
  number_sum: "Sum: {sum}"
  share: "Total of each row: {sum}"
  centre: "Centre: {sum}"
  from_centre: "Total, from the centre: {sum}"
  opposite: "The centre is halfway between opposite cells: {sum}"
  corner: "A corner is halfway between the two far edge cells: {sum}"
  crossing: "{line} and {other} share a blank, so the rest of them is equal: {sum}"
  pairs: "Unused numbers that fit: {pairs}."
  fails: If {guess}, {line} cannot make {total}.
  fails_later: If {guess}, go on, and {line} cannot make {total}.
  so: So {first} and {second}.
  search: Try numbers here in turn. Only {sum} leads to a full square.
  edge: "{least} fits only two lines, {first} and {second}. A corner is in three, so {least} goes on an edge."
  beside: "{first} and {second} go beside it."
  most: Most lines make {total}.
  miss: "These make {sum}, not {total}: {lines}."
  cross: They cross at {wrong}.
  mend: "Put right: {sum}"
level_help:
  starter: the total is told; a few blanks, each alone in a line
  easy: the total is told; more blanks, one line at a time
  medium: the total is not told, and a full line shows it
  hard: the total follows from the listed numbers, or a 3 × 3 needs the centre rule
  expert: 4 × 4 and up; the listed numbers must be tried in a line with two blanks
measure:
  technique:
    line: line by line
    full_line: total from a full line
    number_sum: total from the numbers
    centre: centre rule
    opposite: opposite cells
    crossing: crossing lines
    corner: corner rule
    trial: trying pairs
    search: long trials
  failing: "{count} lines fail"
option:
  size: Cells along a side
  numbers: Numbers to use
  start: First number of a run
  step: Step of a run
  total: Total of a line
  min: Smallest number
  max: Largest number
  blanks: Blanks
  tell: Printed with each square
  decimals: Decimal places
  negatives: Negative numbers
choice:
  tell: {total: the total, numbers: the numbers to use, both: both, neither: neither}
message:
  cell: ["row {row}, column {column}", ""]
  row: ["row {number}", ""]
  column: ["column {number}", ""]
  falling: [the diagonal from the top left, ""]
  rising: [the diagonal from the top right, ""]
  level: ["{first}", ""]
  levels: ["{first} to {last}", ""]
  any_count: ["{some} or {last}", ""]
  not_decimal:
    - a magic square cannot hold {value}
    - Use whole numbers or decimals of up to three places, within ±{limit}.
  zero_step:
    - "`step` must be more than 0"
    - Use a step such as 1, 5 or 0.1.
  number_count:
    - the square needs {needed} different numbers, not {found}
    - "Give one for each cell, as in `1-9`, or `2-18` with `step: 2`. To limit how large numbers are, use `max`."
  uneven_run:
    - steps of this size do not reach the end of {numbers}
    - Change `step`, or the last number.
  more_places:
    - a number here has {places} decimal places, which is more than `decimals`
    - Raise `decimals`, or remove it.
  negative_bound:
    - a number here is below zero, but `negatives` is false
    - Raise the number, or remove `negatives`.
  past_limit:
    - these numbers and their total, {total}, do not keep to `{setting}`
    - Remove `{setting}`, or change `numbers`.
  no_run:
    - no run of numbers fits `start`, `step`, `total`, `min` and `max` together
    - Remove one of them. A square's total is its size times the middle of its run.
  one_value:
    - a typed square takes one value for `{setting}`, not a range or a list
    - Give one number, or leave it out.
  uneven_sum:
    - the numbers add up to {sum}, which {size} rows cannot share equally
    - Change one of them, or use a run such as `1-9`.
  other_total:
    - with these numbers, each line totals {total}
    - Set `total` to {total}, or remove it.
  no_square:
    - these numbers make no magic square
    - Use evenly spaced numbers, such as `2-10` or `[5, 10, 15, …]`.
  none_found:
    - a long search found no magic square of these numbers
    - Use evenly spaced numbers, or type your square under `given`.
  not_arrange:
    - the task `arrange` is an empty 3 × 3 square with nine listed numbers
    - "Use size 3 with `numbers` and no cell filled, or `task: fill`."
  small_expert:
    - a 3 × 3 square has no expert level
    - Use 4 × 4 or 5 × 5, or choose a level up to hard.
  tell_clash:
    - "no {size} × {size} square with these settings is {level} with `tell: {tell}`"
    - Remove `tell`, or choose another level. `worksheets list puzzles` explains the levels.
  blank_count:
    - a {size} × {size} square has {fewest} to {most} blanks at the level {level}
    - Change `blanks`, the size or the level.
  total_too_small:
    - a {size} × {size} square of numbers from {min} up totals at least {least}, which `{setting}` does not allow
    - Raise `{setting}`, or lower `min` or the size. Unless `total` is set, `max` limits the total too.
  not_thirds:
    - the total of a 3 × 3 square is 3 times its centre, and this one does not divide by 3
    - Choose a multiple of 3, or a larger size.
  too_narrow:
    - no {size} × {size} square of different numbers from {min} to {max} has such a total
    - Raise `max`, lower `min`, or change `total`.
  row_count:
    - a magic square has 3 to 5 rows, and this one has {rows}
    - "Put `;` or a new line between rows, as in `8 1 6; _ 5 _; _ _ _`."
  ragged:
    - a square of {size} rows needs {size} cells in each, and row {row} has {found}
    - Put spaces between cells, and `_` for each blank.
  no_blanks:
    - this square has no blank
    - Type `_` for each cell that the pupil should fill.
  not_listed:
    - "this square has no answer: {value} is in it twice, or is not one of the listed numbers"
    - Correct that cell, or `numbers`.
  line_clash:
    - "this square has no answer: {line} comes to {sum}, not {total}"
    - Correct a number, or make it a blank.
  no_answer:
    - "this square has no answer: its lines cannot all have one total"
    - Correct a number, or make it a blank.
  no_arrangement:
    - the listed numbers cannot complete this square
    - Correct a number, or make it a blank.
  no_answer_of_kind:
    - this square has no answer in the kind of number that it uses
    - Change a number, or allow `decimals` or `negatives`.
  wrong_kind:
    - "this square has no answer in the kind of number that it uses: {cell} would be {value}"
    - Change a number, or allow `decimals` or `negatives`.
  several_answers:
    - this square has more than one answer
    - Give one more number, for example in {cell}, or tell more with `total` or `numbers`.
  rests_on_kind:
    - this square has one answer only if no number is below zero, which the page does not say
    - Give one more number, or list the numbers with `numbers`.
  too_open:
    - a long search did not settle how many answers this square has
    - Give a few more numbers.
  mistake_listed:
    - the task `mistake` lists no numbers, since the list would show which one is missing
    - Set `tell` to `total` or `neither`, or remove it.
  mistake_blank:
    - a square for the task `mistake` has no blank
    - "Type every number, with one of them wrong, as in `8 1 6; 3 5 7; 4 9 3`."
  no_mistake:
    - this square has no mistake
    - Make one of its numbers wrong.
  no_mend:
    - no change of one cell mends this square
    - Start from a magic square with the right total, and change one cell.
skill:
  line: "line by line"
  full-line: "the total from a full line"
  number-sum: "the total from the numbers"
  centre: "the middle cell"
  opposite: "opposite cells"
  crossing: "crossing lines"
  corner: "the corner rule"
  trial: "trying pairs"
  search: "long trials"
  total-found: "the total is not told"
  total-told: "the total is told"
