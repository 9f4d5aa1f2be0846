name: Number pyramids
summary: Each cell is the sum of the two under it.
self_check:
  bank_of_tops: "Find each pyramid's top here and cross it out. One number is left over."
  secret_of_tops: "Find each pyramid's top in the table. Write its letter above the pyramid's number."
rule:
  add: Add two neighbours to make the number above.
  multiply: Multiply two neighbours to make the number above.
task:
  fill: Fill the blanks.
  mental: Find ★ in your head. Write only that number.
  template: Make your own pyramid.
task_name: {fill: Fill the blanks, mental: In your head, template: Empty pyramids}
level_help:
  starter: "additions only (mental: hold 1 value)"
  easy: "up to a third of the blanks need a subtraction (mental: hold 2)"
  medium: "up to two thirds need a subtraction (mental: hold 3)"
  hard: "over two thirds need a subtraction (mental: hold 4)"
  expert: "no step gets through without an unknown (mental: hold 5)"
measure:
  subtractions: {one: 1 subtraction, other: "{count} subtractions"}
  divisions: {one: 1 division, other: "{count} divisions"}
  carries: {one: 1 carry, other: "{count} carries"}
  memory: memory {count}
  unknowns: {one: 1 unknown, other: "{count} unknowns"}
option:
  rows: Rows
  blanks: Blanks
  min: Smallest number
  max: Largest number
  top: Top cell
  bottom: Bottom row
  addends: Cells under the top
  subtractions: Subtractions
  carries: Carries
  memory: Values held at once
  unknowns: Unknowns
  make_ten: Making ten is no carry
  operation: Operation
  decimals: Decimal places
  fractions: Fractions
  negatives: Negative numbers
choice:
  fractions: {like: one denominator, unlike: different denominators}
message:
  cell: ["row {row}, cell {index}", ""]
  value_in: ["{value} ({cell})", ""]
  level: ["{first}", ""]
  levels: ["{first} to {last}", ""]
  one_blank:
    - 2 rows allow only one blank
    - Lower `{setting}` to 1, or raise `rows`.
  too_many_blanks:
    - "{rows} rows allow at most {most} blanks"
    - Ask for {most} blanks or fewer, or for more rows.
  too_many_subtractions:
    - "{rows} rows allow at most {most} subtractions"
    - Lower `subtractions`, or raise `rows`.
  too_much_memory:
    - holding {memory} values at once needs at least {rows} rows
    - Raise `rows` and `max`, or lower the level or `memory`.
  too_many_unknowns:
    - "{rows} rows are too few for an expert pyramid with unknowns: {unknowns}"
    - Raise `rows`, or lower the level or `unknowns`.
  top_too_small:
    - the top of {rows} rows is at least {least}, which `{setting}` does not allow
    - Raise `{setting}`, or lower `rows`, `min` or `bottom`.
  addends_too_small:
    - with {rows} rows, a cell under the top is at least {least}, which `addends` does not allow
    - Widen `addends`, or lower `rows`, `min` or `bottom`.
  level_clash:
    - "no pyramid is {level} with these settings: {settings}"
    - Loosen one of them or choose another level. `worksheets list puzzles` explains the levels.
  negative_bound:
    - a bound is below zero, but this section has no negative numbers
    - "Raise the bound, or add with `negatives: true`."
  whole_products:
    - a multiplication pyramid holds only positive whole numbers
    - "Use whole numbers from 1 up, or `operation: +`."
  stepwise_products:
    - multiplication pyramids are solved step by step, so they have no expert level
    - "Choose a level up to hard, or `operation: +`."
  row_count:
    - a pyramid has 2 to {most} rows, and this one has {rows}
    - "Put `;` or a new line between rows, as in `20; 9 _; _ 5 _`."
  ragged:
    - the number of cells in row {row} is {found}, and must be {row}
    - Type the rows from the top down, with spaces between cells and `_` for each blank.
  too_long:
    - the number in {cell} is too long
    - Keep numbers within {limit} and three decimal places.
  one_asked:
    - the task `mental`, and no other, has exactly one asked cell
    - Type `?` in that cell and `_` in the other blanks.
  filled_template:
    - a template has no numbers in it but the top
    - Remove `task`, or remove `given`.
  no_blanks:
    - this pyramid has no blank
    - Type `_` for each cell that the pupil should fill.
  several_answers:
    - this pyramid has more than one answer
    - Give one more number, for example in {cell}.
  no_answer:
    - "this pyramid has no answer: {cells} clash"
    - Correct one of those numbers, or make it a blank.
  no_answer_of_kind:
    - this pyramid has no answer in the kind of number that it uses
    - Check the numbers, or make one of them a blank.
  wrong_kind:
    - "this pyramid has no answer in the kind of number that it uses: {cell} would be {value}"
    - Change a number, or allow that one with `decimals`, `fractions` or `negatives`.
  needs_trials:
    - this pyramid has one answer, but no steps lead to it
    - To put it on a sheet, give one more number.
