name: Missing digits
summary: Find the digits that are missing from a sum, a difference or a product in columns.
title: {fill: Missing digits}
task:
  fill: Write one digit in each shaded box to make the calculation right. No number starts with 0.
place: {"0": Ones, "1": Tens, "2": Hundreds, "3": Thousands, "4": Ten thousands, "5": Hundred thousands}
multiplier: {whole: the multiplier, "0": the multiplier's ones digit, "1": the multiplier's tens digit}
or: " or "
why:
  column: "{place}: {text}"
  plain: "{worked}."
  one_box: "{asked}, so □ is {digit}."
  only: "{asked} must be {worked}."
  partly: "From {asked} we get as far as {worked}."
  ends_in: "{asked} ends in {digit}, so {worked}."
  carry: "{text} Carry {carry}."
  borrow: "{asked} needs an exchange, so {worked}."
  left_needs_carry: The columns to the left need a carry of {carry}. Only {worked} fits.
  left_needs_none: The columns to the left allow no carry. Only {worked} fits.
  left_lends: The columns to the left need an exchange. Only {worked} fits.
  left_lends_none: The columns to the left allow no exchange. Only {worked} fits.
  last_digits: The last digits show that {name} is {digit}.
  trial: "By the last digits, {name} is {candidates}. Try each: only {digit} fits the rest."
  tried: "Try the numbers in {asked}: only {worked} fits every row."
  try_all: "Try each digit as {name}: only {digit} fits."
skill:
  fill:
    add-no-carry: no carry
    add-carry: a carry
    add-carry-through: a carry in and a carry out
    add-from-the-left: the next column tells the carry
    subtract-no-carry: no exchange
    subtract-carry: an exchange
    subtract-carry-through: two exchanges in a row
    subtract-from-the-left: the next column tells the exchange
    times-no-carry: no carry
    times-carry: a carry
    times-carry-through: a carry in and a carry out
    times-from-the-left: the next column tells the carry
    times-multiplier-by-trial: last digits and trial
    times-long-multiplication: long multiplication
task_name: {fill: Fill in the digits}
level_help:
  starter: no carry or exchange
  easy: carries or exchanges, a column at a time
  medium: a box depends on the columns on both sides of it, or on the next one
  hard: a hidden multiplier, found by last digits and trial
  expert: long multiplication, with its partial products
option: {operation: Operations, max: Largest number}
message:
  odd_number:
    - "`{value}` is not a number of up to {most} digits and boxes that does not start with 0"
    - Type `_` for each missing digit, like `3_ + _5 = 82`.
  long_factors:
    - a product has up to {left} digits on top, and up to {right} in its multiplier
    - Shorten the numbers, or put the longer one first.
  odd_partials:
    - a multiplier of two digits, and nothing else, has two partial products, the second ending in 0
    - Type them before the result, like `2_ * _3 = 7_ + _80 = 552`.
  no_box:
    - this calculation has no missing digit
    - Type `_` for each digit that the pupil should find.
  no_answer:
    - no digits make this calculation right
    - Check the digits and the number of boxes. No number starts with 0.
  several_answers:
    - "this calculation has several answers, such as {one} and {other}"
    - Show one more digit.
