name: Number pyramids
summary: Each cell is the sum of the two under it.
self_check:
  bank_of_tops: "Find each pyramid's top here and cross it out. One number is left over."
  secret_of_tops: "Find each pyramid's top in the table. Write its letter above the pyramid's number."
rule:
  add: Add two neighbours to make the number above.
  multiply: Multiply two neighbours to make the number above.
task:
  fill: Fill in the blanks.
  mental: Find ★ in your head. Write only that number.
  template: Make your own pyramid.
  mistake: One number in each pyramid is wrong. Cross it out and write the right one.
  series: "Fill in each pyramid. The pattern goes on: predict the next top ★, then check."
  arrange: Put the cards in the bottom row. One right answer is enough.
  all: Find every pyramid with the given top. You will have empty ones left over.
task_name:
  fill: Fill in the blanks
  mental: In your head
  template: Empty pyramids
  mistake: Find the mistake
  series: Predict the next top
  arrange: Arrange the bottom row
  all: Find every pyramid
mended: It should be
error:
  carry: Carry forgotten
  swap: Digits swapped
  table: Next fact in the table
  over: "{by} too large"
  under: "{by} too small"
step:
  fails: "{sum}, not {printed}."
  shared: Only {wrong} is in each of these.
  alone: The other two numbers fit elsewhere, so {wrong} is wrong.
  mend: "Put right: {sum}"
weights:
  rows_2: Each bottom number counts once in the top.
  rows_3: Each end number is added into the top once, and the middle one twice.
  rows_4: Each end number is added into the top once, and each middle one 3 times.
  picture: A number counts once for each path up from its cell.
  times: "{count}×"
method:
  end: an end grows
  middle: a middle cell grows by 1
  middle-steps: a middle cell grows by more
  extreme: largest or smallest top
  target: a given top
  in-order: listing in order
  mirrors-once: mirror images count once
  limited: a limit on the bottom row
series:
  why: What happens to the top each time? Why?
  end: "An end number grows by {step}, so the top grows by {rise} too. The next top is {sum}."
  middle: "A middle number grows by {step}, so the top grows by {rise}. The next top is {sum}."
arrange:
  why: How did you know where to put the numbers?
  goal:
    largest: Make the top as large as you can.
    smallest: Make the top as small as you can.
    top: Make the top {top}.
  or: or
  try: Try
  answer: Answer
  largest:
    rows_3: "So the largest goes in the middle: {sum}."
    rows_4: "So the two largest go in the middle: {sum}."
  smallest:
    rows_3: "So the smallest goes in the middle: {sum}."
    rows_4: "So the two smallest go in the middle: {sum}."
  target:
    rows_3: The cards add up to {once}. The middle one counts once more, so it is {rest}.
    rows_4: "The cards make {once}, which leaves {rest}. The middle two make half of that: {half}."
  right: "Bottom row: {rows}"
all:
  why: How do you know that you have them all?
  from: "Top: {top}. Use whole numbers from {least} up. You may repeat them."
  between: "Top: {top}. Bottom: whole numbers {least} to {most}. You may repeat them."
  mirrors_count: Swapping left and right makes a new pyramid.
  mirrors_once: Swapping left and right does not make a new pyramid.
  short: Go on here, and write only the bottom rows.
  how_many: How many are there?
  pairs: "So the two make {top}. Go up by 1 on the left and down by 1 on the right: there are {total}."
  order:
    rows_3: Take each middle number in turn. The ends make the rest.
    rows_4: Take each sum of the middle two in turn. The ends make the rest.
  case: {one: "Middle {middle} (ends {ends}) has 1 way.", other: "Middle {middle} (ends {ends}) has {count} ways."}
  total: "{total} altogether."
  no_smaller: A smaller middle needs an end over {most}.
  no_larger: A larger middle leaves too little for the ends.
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
  failing: {one: 1 calculation fails, other: "{count} calculations fail"}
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
  numbers: Numbers to arrange
  goal: Top to aim for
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
  mistake_rows:
    - the task `mistake` needs at least 3 rows, since in 2 any of the numbers could be the wrong one
    - Use 3 rows or more.
  mistake_blank:
    - a pyramid for the task `mistake` has no blank
    - "Type every number, with one of them wrong, as in `16; 7 9; 3 4 6`."
  no_mistake:
    - this pyramid has no mistake
    - Make one of its numbers wrong.
  no_mend:
    - no change of one number mends this pyramid
    - Start from a right pyramid, and change one number and none above it.
  whole_sums:
    - an investigation adds whole numbers from 0 up, which `{setting}` does not keep to
    - Change or remove `{setting}`, or choose another task.
  whole_only:
    - an investigation takes whole numbers from 0 to {limit}
    - Change the number that is not one of those.
  investigation_rows:
    - the task `{task}` has {fewest} to {most} rows, not {rows}
    - Change the number of rows.
  investigation_levels:
    - "with {rows} rows and these settings, the task `{task}` has only these levels: {levels}"
    - Choose among them. One more row raises each level by one, and a section has one size.
  not_a_series:
    - a series is 2 to {most} bottom rows, in which one number grows by the same amount each time
    - "Type them as in `3 4 5; 3 5 5; 3 6 5`."
  number_count:
    - the task `arrange` takes 3 or 4 numbers that are not all the same
    - "Give one for each bottom cell, as in `3, 5, 8`. To limit how large the numbers are, use `bottom`."
  unknown_goal:
    - '"{value}" is not a goal'
    - Use `largest`, `smallest`, or the top to make.
  no_goal:
    - these numbers have no goal
    - "Type it after them, as in `3 5 8; largest` or `3 5 8; 21`, or set `goal`."
  goal_out_of_reach:
    - no order of these numbers makes the top {goal}
    - "Choose one of the tops that they make: {tops}."
  not_a_top:
    - this cannot be read as a problem of the task `all`
    - Type the top, as in `8`, or more fully `top=12 rows=3 least=1 most=4 mirrors=false`.
  bottom_list:
    - the task `all` takes a range for `bottom`, not a list
    - Give a range such as `1-6`.
  no_walls:
    - no pyramid of {rows} rows has the top {top} with these numbers in its bottom row
    - Change the top, or allow other numbers.
  too_many_walls:
    - more than {most} pyramids of {rows} rows have the top {top}, which is too many for a page
    - Choose a smaller top, or allow fewer numbers in the bottom row.
skill:
  adding: "adding"
  adding-past-ten: "adding with carries"
  subtracting: "subtracting"
  subtracting-past-ten: "subtracting, with carries"
  multiplying: "multiplying"
  dividing: "dividing"
  unknowns: "trying or naming an unknown"
  hold-n: "holding {count} in mind"
  own-numbers: "own numbers"
  end: "an end grows"
  middle: "a middle number grows by 1"
  middle-steps: "a middle number grows by more"
  extreme: "the largest or smallest top"
  target: "a given top"
  in-order: "listing in order"
  mirrors-once: "mirror images count once"
  limited: "a limit on the bottom row"
