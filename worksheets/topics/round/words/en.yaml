name: Rounding
summary: Round to a place or to leading digits, estimate, and find what rounds to a number.
title: {round: Rounding, estimate: Estimating, range: What rounds to it?}
task:
  round: Round each number. Halfway rounds up.
  estimate: Round both numbers. Then work out the estimate.
  range: Each number has been rounded. Write the least and the greatest whole number that it could have been.
round_all: Round each number {target}. Halfway rounds up.
label: "{target}"
first_digits: round each to its highest place
leading: {one: to its highest place, other: "to its first {count} digits"}
place:
  "-3": to 3 decimal places
  "-2": to 2 decimal places
  "-1": to 1 decimal place
  "0": to the nearest whole number
  "1": to the nearest 10
  "2": to the nearest 100
  "3": to the nearest 1,000
  "4": to the nearest 10,000
  "5": to the nearest 100,000
  "6": to the nearest 1,000,000
  "7": to the nearest 10,000,000
  "8": to the nearest 100,000,000
  "9": to the nearest 1,000,000,000
  "10": to the nearest 10,000,000,000
  "11": to the nearest 100,000,000,000
least: least
greatest: greatest
why:
  between: It lies between {low} and {high}.
  up: The next digit is {digit}, so round up.
  down: The next digit is {digit}, so round down.
  already: There is nothing to round.
  estimate: "Round first: {first} and {second}."
  range: "{number} − {half} = {least}, which rounds up.|{number} + {half} = {over} rounds up too, so take 1 less."
skill:
  round:
    first-place: to the first place
    inner-place: to an inner place
    halfway: exactly halfway
    through-nine: a 9 rounds up
    nearly-half: just under halfway
    decimals: decimals
    leading-digits: leading digits
  estimate: {sum: a sum, difference: a difference, product: a product, quotient: a quotient}
  range: {tens: tens, larger-places: larger places, zero-in-the-place: a 0 in the place}
task_name: {round: Round a number, estimate: Estimate a calculation, range: Least and greatest}
level_help:
  starter: a number line shows the two neighbours
  easy: to the number's first place
  medium: to an inner place, or exactly halfway
  hard: a 9 rounds up, or just under halfway; estimating × and ÷
option: {to: Round to, max: Largest number, decimals: Decimal places, digits: Leading digits, operation: Operations}
message:
  not_a_place:
    - "{value} is not a place to round to"
    - Use 1, 10, 100, 0.1 or another power of ten from {least} to {most}.
  place_or_digits:
    - a number is rounded either to a place or to its leading digits
    - Type it like `4350 to 100` or `4350 to 2 digits`.
  odd_number:
    - "{value} cannot be rounded here"
    - Use a whole number or a decimal that is above 0 and has at most six places.
  whole_places:
    - this task rounds whole numbers, so `to` must be 10 or more
    - Raise `to`, or choose the task `round`.
  no_estimate:
    - the rounded calculation, {left} {sign} {right}, has no whole answer from 0 up
    - Change one of the numbers, or the place.
  not_rounded:
    - no number gives {value} when it is rounded to {place}
    - Use a multiple of {place}, or a smaller place.
