name: Arithmagons
summary: Each side of a triangle holds the sum of its two corners.
rule:
  circles:
    add: Each box is the sum of the two circles beside it.
    multiply: Each box is the product of the two circles beside it.
  fields:
    add: Add two inside numbers to make the outside number next to them.
    multiply: Multiply two inside numbers to make the outside number next to them.
hint:
  circles: "Hint: the boxes add up to twice as much as the circles."
  fields: "Hint: the outside numbers add up to twice as much as the inside ones."
task:
  fill: Fill in the blanks.
task_name: {fill: Fill in the blanks}
level_help:
  starter: the three inner numbers are given, so the child only adds
  easy: two inner numbers are given; one subtraction and two additions
  medium: one inner number is given, with the sums on both sides of it; two subtractions
  hard: one inner number is given, and the second subtraction needs the result of the first
  expert: only the outer numbers are given
measure:
  method:
    adding: adding
    adding-and-subtracting: one subtraction
    subtracting-twice: two subtractions
    subtraction-chain: a chain of subtractions
    half-the-total: half of the total
    multiplying: multiplying
    multiplying-and-dividing: one division
    dividing-twice: two divisions
    division-chain: a chain of divisions
    common-factors: common factors
explain:
  circles:
    total: "Add the three boxes:"
    half: "That counts each circle twice, so the circles make half of it:"
    opposite: "Take away a box to find the circle opposite:"
  fields:
    total: "Add the outside numbers:"
    half: "That counts each inside number twice, so they make half of it:"
    opposite: "Take away an outside number to find the one opposite:"
  factors: "The top number is a factor of both {left} and {right}. Try each such factor. Only {top} works:"
option:
  min: Smallest number
  max: Largest number
  inner: Inner numbers
  operation: Operation
  decimals: Decimal places
  negatives: Negative numbers
  shape: Shape
choice:
  shape: {fields: three fields, circles: circles and boxes}
message:
  cell_0: [the top inner number, ""]
  cell_1: [the left inner number, ""]
  cell_2: [the right inner number, ""]
  cell_3: [the left outer number, ""]
  cell_4: [the right outer number, ""]
  cell_5: [the bottom outer number, ""]
  misshapen:
    - a triangle has three inner numbers, then `;`, then three outer numbers
    - "Type top, left and right, then left, right and bottom, with `_` for a blank: `3 _ _; 8 _ 12`."
  too_long:
    - "{cell} is too long"
    - Keep numbers within {limit} and three decimal places.
  fraction:
    - "{cell} is a fraction, which triangles do not have"
    - Use a whole number or a decimal.
  whole_products:
    - a multiplication triangle holds only positive whole numbers
    - "Use whole numbers from 1 up, or `operation: +`."
  negative_bound:
    - a bound is below zero, but this section has no negative numbers
    - "Raise the bound, or add `negatives: true`."
  no_negatives:
    - "`negatives` is on, but the bounds allow no number below zero"
    - Lower `min` or `inner`, or remove `negatives`.
  max_too_small:
    - with inner numbers from {inner}, an outer number is at least {outer}, which `max` does not allow
    - Raise `max`, or lower `min` or `inner`.
  no_blanks:
    - this triangle has no blank
    - Type `_` for each number that the pupil should find.
  several_answers:
    - this triangle has more than one answer
    - Give more numbers, for example {cell}.
  needs_trials:
    - this triangle has one answer, but no steps lead to it
    - To put it on a sheet, give {cell} too.
  no_answer:
    - "this triangle has no answer: {cell} is {value}, but its neighbours make {made}"
    - Correct one of the numbers, or make it a blank.
  not_whole:
    - "this triangle has no answer in whole numbers: {cell} would be {value}"
    - "Change an outer number so that the three have an even total, or add `decimals: 1`."
  more_places:
    - "this triangle has no answer with so few decimal places: {cell} would be {value}"
    - Change the last digit of an outer number by 1, or raise `decimals`.
  below_zero:
    - "this triangle has no answer without negative numbers: {cell} would be {value}"
    - "Change a number, or add `negatives: true`."
  no_factors:
    - this multiplication triangle has no answer in whole numbers
    - Check that each outer number is the product of two inner ones.
skill:
  adding: "adding"
  adding-and-subtracting: "one step back"
  subtracting-twice: "two steps back"
  subtraction-chain: "a chain of steps back"
  half-the-total: "from the outer numbers alone"
