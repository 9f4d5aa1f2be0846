name: Counting
summary: Count and colour pictures, trace numerals, find places in a row, add and take away, and see equal groups.
title:
  objects: How many?
  trace: Writing numbers
  colour: Count and colour
  ordinal: First, second, third
  add: Picture sums
  groups: Equal groups
task:
  objects: Count. Write how many.
  trace: Write the number in each box. Start at the black dot.
  colour: Colour as many as the number says. You choose which.
  ordinal: Read, count and circle.
  add: Fill in the boxes. A cross means take away.
  groups: How many altogether? Fill in the boxes.
only_add: How many altogether? Fill in the boxes.
cross_out: Cross out {count}.
any: any {number}
from: {left: from the left, right: from the right}
nth:
  one: the 1st {side}
  ending_2: the {count}nd {side}
  ending_3: the {count}rd {side}
  other: the {count}th {side}
first:
  left: {one: the picture on the left, other: "the {count} pictures on the left"}
  right: {one: the picture on the right, other: "the {count} pictures on the right"}
circled: "from the left: {places}"
caption:
  groups: {groups: groups, each: in each, total: altogether}
  array: {groups: rows, each: in each, total: altogether}
why:
  none: There are none, so write 0.
  touch_each: "Touch each one as you count: {run}."
  mark_each: "Mark each one as you count: {run}."
  count_on: "Count on from {known}: {run}."
  trace: Start at the black dot, and follow the arrow.
  colour: Count as you colour, and stop at {number}. Any {number} will do.
  place: "Count {side}: {run}. Circle only the last one counted."
  run: "Count {side}: {run}. Circle all that you counted."
  add: "Count on from {larger}: {run}."
  take: Cross out {right} of the {left}. That leaves {rest}.
  groups: There are {groups} groups of {each}.
  array: There are {groups} rows of {each}.
skill:
  objects:
    rows-to-10: in rows, to 10
    rows-to-20: in rows, to 20
    scattered-to-10: scattered, to 10
    scattered-to-20: scattered, to 20
  trace: {one-digit: one digit, two-digits: two digits}
  colour: {to-10: to 10, to-20: to 20}
  ordinal: {from-the-left: from the left, from-the-right: from the right, first-few: the first few}
  add:
    sum: adding
    difference: taking away
    write-a-sum: writing an addition
    write-a-difference: writing a subtraction
  groups:
    groups-sum: adding equal groups
    groups-words: describing equal groups
    groups-product: equal groups as a product
    array-sum: adding rows
    array-words: describing an array
    array-product: an array as a product
task_name:
  objects: Count objects
  trace: Trace numerals
  colour: Colour this many
  ordinal: Places in a row
  add: Picture sums
  groups: Equal groups and arrays
level_help:
  starter: up to 5, or with the most help
  easy: up to 10 in rows; less help
  medium: scattered things; counting from the right; writing the whole calculation
  hard: 11 to 20 in rows; the third against the first three
  expert: 11 to 20, scattered
option: {max: Largest number, min: Smallest number, picture: Pictures, operation: Operations, array: Arrays}
choice:
  picture:
    apple: apple
    pear: pear
    orange: orange
    strawberry: strawberry
    carrot: carrot
    fish: fish
    turtle: turtle
    ladybird: ladybird
    butterfly: butterfly
    chick: chick
    rabbit: rabbit
    cat: cat
    frog: frog
    pig: pig
    duck: duck
    mouse: mouse
    car: car
    bus: bus
    boat: boat
    rocket: rocket
    balloon: balloon
    bell: bell
    pencil: pencil
    cap: cap
    umbrella: umbrella
    key: key
    star: star
    tulip: tulip
    tree: tree
    cupcake: cupcake
    egg: egg
message:
  too_few:
    - "{wanted} is more than the {shown} in the picture"
    - Raise `of`, or lower the number.
  too_many_dots:
    - dots can show a number only up to 10
    - Remove `dots`, or lower the number.
  odd_sum:
    - "{left} {sign} {right} cannot be shown as a picture sum"
    - Keep the answer from 0 to {most}.
  nothing_to_cross:
    - nothing is crossed out in an addition
    - Remove `crossed`, or use `operation=-`.
  which_first:
    - the forms `words` and `product` need `first`, and the form `sum` has none
    - Type it like `groups=3 each=4` or `groups=3 each=4 form=product first=groups`. Use `first=each` for 4 × 3.
