name: Number bonds
summary: Parts and wholes in circles, frames and houses; through ten; fact families; doubles and halves.
title:
  parts: Number bonds
  frame: Ten frames
  house: Number houses
  bridge: Bridging ten
  family: Fact families
  double: Doubles and halves
task:
  parts: The two parts make the whole. Write the missing number.
  frame: Look at the counters. Fill in the boxes.
  house: Each floor makes the number in the roof. Fill in the boxes.
  bridge: Split the number into two parts. Then find the answer.
  family: Use the three numbers in each fact. Fill in what is missing.
  double: The two wings must match. Find the double or the half.
only:
  double: The two wings must match. Find the double.
  half: The two wings must match. Find the half.
draw: {double: Draw the spots on the other wing., half: Share these spots between the wings.}
write: {double: Write the number on the other wing., half: Write half on each wing.}
to_ten: {up: "make\n{ten}", down: "down\nto {ten}"}
and: and
make: make
find: {double: "double {number}", half: "half of {number}"}
why:
  whole: "{left} and {right} make {whole}."
  part: "{known} needs {rest} more to make {whole}."
  few: "Count the counters: {whole}."
  fill: "Count the empty places: {rest}."
  floors: Every floor makes {whole}.
  in_order: As one side goes up by 1, the other goes down by 1.
  split: Split {whole} into {left} and {right}.
  sums: "{left} and {right} make {whole} in either order. Take one away, and the other is left."
  products: "{left} times {right} is {whole} in either order. Divide by one, and you get the other."
  double: "{half} + {half} = {whole}, so double {half} is {whole}."
  half: "{half} + {half} = {whole}, so half of {whole} is {half}."
  by_parts: "{tens} + {tens} = {twice_tens} and {ones} + {ones} = {twice_ones}."
skill:
  parts:
    whole: the whole
    make-ten: making 10
    part-to-10: a part, within 10
    ten-and-ones: ten and some ones
    part-to-20: a part, within 20
    part-to-100: a part, within 100
  frame: {count: how many, make-ten: making 10, ten-and-ones: ten and some ones, make-twenty: making 20}
  house: {in-order: in order, out-of-order: out of order, over-ten: a roof over 10}
  bridge:
    add: adding through 10
    subtract: subtracting through 10
    add-past-20: adding through a later ten
    subtract-past-20: subtracting through a later ten
  family: {add-subtract: adding and subtracting, multiply-divide: multiplying and dividing}
  double:
    double: a double within 20
    half: a half within 20
    double-by-digits: doubling tens and ones
    half-by-digits: halving tens and ones
    double-across-a-ten: a double that makes a new ten
    half-across-a-ten: halving an odd number of tens
task_name:
  parts: Parts and whole
  frame: Ten and twenty frames
  house: Number houses
  bridge: Through ten
  family: Fact families
  double: Doubles and halves
level_help:
  starter: counters show the answer
  easy: counters or a pattern help
  medium: small numbers with less help
  hard: larger numbers, or the least help
  expert: bonds to 100; through ten with no cherries
option:
  max: Largest whole
  whole: Whole
  operation: Operations
  method: Way to subtract
  facts: Kind of facts
  find: Doubles or halves
choice:
  method: {to-ten: down to ten, from-ten: from the ten}
  find: {double: doubles, half: halves}
message:
  two_of_three:
    - a number bond has exactly two of `whole`, `left` and `right`
    - Type it like `whole=7 left=3` or `left=3 right=4`.
  part_too_large:
    - the part {part} is larger than the whole, {whole}
    - Lower the part, or raise the whole.
  whole_too_large:
    - the whole is {whole}, and this form goes up to {most}
    - Use smaller numbers. Without dots, spots or frames, a whole can be up to 100.
  frame_full:
    - "{counters} counters already fill the frame"
    - Use fewer counters, or `ask=count`.
  sides_and_floors:
    - "`sides` needs one side for each of the {floors} floors"
    - Type it like `roof=7 floors=2,5 sides=left,right`, or leave `sides` out.
  no_bridge:
    - "{left} {sign} {right} does not cross a ten between 0 and 100"
    - Use one that does, such as 8 + 5, 13 - 5 or 38 + 5.
  equal_parts:
    - "{part} and {part} make only two facts"
    - Use two different numbers.
  odd_half:
    - "{number} is odd, so its half is not a whole number"
    - Use an even number.
