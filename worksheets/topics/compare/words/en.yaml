name: Comparing numbers
summary: Compare and order whole numbers, decimals, fractions and negatives, and groups of pictures.
title: {sign: Comparing numbers, greater: "Which is greater?", groups: More and fewer, order: Ordering numbers}
heading: {more: "Which has more?", fewer: "Which has fewer?"}
task:
  sign: Write <, > or = in each box.
  greater: Circle the greater number.
  groups:
    more: Circle the group with more. If they are the same, circle both.
    fewer: Circle the group with fewer. If they are the same, circle both.
    either: Circle the group with more or fewer, as it says. If they are the same, circle both.
  order:
    smallest: Write the numbers in order, from smallest to greatest.
    greatest: Write the numbers in order, from greatest to smallest.
    either: Write the numbers in order.
from: {smallest: smallest first, greatest: greatest first}
value: {first: the first, second: the second, both: both, more: more, fewer: fewer}
row: {first: top, second: bottom}
side: {first: left, second: right}
why:
  small-numbers: The number that comes later in counting is greater.
  more-digits: The number with more digits is greater.
  same-number: Every digit is the same.
  digits: From the left, the first digits that differ are {first} and {second}.
  from_the_left: Line up the places. Compare the digits from the left.
  places: "Give them the same number of places:"
  as_decimals: "Write them as decimals:"
  common: "Use the same denominator:"
  like-denominators: The parts are the same size, so compare the numerators.
  like-numerators: The greater the denominator, the smaller each part.
  opposite-signs: A negative number is less than 0 and every positive number.
  both-negative: The further a number is below 0, the smaller it is.
  match: Match them one to one.
  count: Count each group.
  counts: There are {first} and {second}.
skill:
  sign: &pairs
    small-numbers: numbers under 10
    more-digits: different lengths
    first-digit: the first digit decides
    same-places: the same decimal places
    like-denominators: the same denominator
    opposite-signs: one negative number
    same-number: the same number
    later-digit: a later digit decides
    different-places: different decimal places
    last-zero: a 0 at the end
    like-numerators: the same numerator
    both-negative: two negative numbers
    same-digits: the same digits in other places
    longer-is-smaller: the longer decimal is smaller
    unlike-fractions: different denominators
    fraction-and-decimal: a fraction and a decimal
    negative-parts: negatives that are not whole
  greater: *pairs
  order: *pairs
  groups: {matched-rows: matched rows, spread-out: one row is spread out, scattered: scattered}
task_name: {sign: "Write <, > or =", greater: Circle the greater number, groups: More or fewer pictures, order: Put in order}
level_help:
  starter: a picture shows both numbers
  easy: the first look decides
  medium: a later digit, the same numerator, or two negatives
  hard: near misses such as 4,305 and 4,350, or 0.5 and 0.45; unlike fractions
option:
  numbers: Kinds of number
  max: Largest number
  decimals: Decimal places
  cards: Numbers to order
  start: Start with
  ask: Circle the group with
choice:
  numbers: {whole: Whole numbers, decimals: Decimals, fractions: Fractions, negatives: Negative numbers}
  start: {smallest: The smallest, greatest: The greatest}
  ask: {more: More, fewer: Fewer}
message:
  no_picture:
    - these numbers have no picture
    - Leave out the picture, or use whole numbers from -10 to 10 or 0 to 99, or decimals and fractions up to 1 in at most 12 parts.
  equal_numbers:
    - "{first} and {second} are equal, so neither comes first"
    - Change one of them, or compare them with a sign, like `{first} _ {second}`.
  too_few:
    - an order needs at least {least} numbers
    - Add some, or compare two with a sign, like `4305 _ 4350`.
  two_groups:
    - there must be two groups
    - Type it like `counts=5,7 pictures=rabbit,carrot`.
