name: Place value
summary: Base-ten blocks, the value of a digit, expanded form, number words, × and ÷ by 10, and Roman numerals.
title:
  blocks: Base-ten blocks
  digit: The value of a digit
  expand: Partitioning numbers
  words: Numbers in words
  scale: Scaling by 10, 100 and 1,000
  roman: Roman numerals
task:
  blocks: What number do the blocks show?
  digit: Write the value of the underlined digit.
  expand:
    read: Put the parts together. Write the number.
    write: Write each number as the sum of its digits' values.
    both: Split each number into its digits' values, or put the parts together.
  words:
    read: Write each number in digits.
    write: Write each number in words.
    both: Change digits to words, and words to digits.
  scale: Write the missing numbers.
  roman:
    read: Write each Roman numeral in digits.
    write: Write each number in Roman numerals.
    both: Write the missing numbers and Roman numerals.
# Where a language has several scripts: that of number words up to grade 1 and later, and a note on 0.
script: {first: "", later: "", zero: ""}
comma: ", "
product: "{count} {times} {unit}"
block: {"0": ones, "1": tens, "2": "100s", "3": "1000s", counter: ""}
count:
  "0": {one: 1 one, other: "{count} ones"}
  "1": {one: 1 ten, other: "{count} tens"}
  "2": {one: 1 hundred, other: "{count} hundreds"}
  "3": {one: 1 thousand, other: "{count} thousands"}
place:
  "-3": thousandths
  "-2": hundredths
  "-1": tenths
  "0": ones
  "1": tens
  "2": hundreds
  "3": thousands
  "4": ten thousands
  "5": hundred thousands
  "6": millions
  "7": ten millions
  "8": hundred millions
  "9": billions
  "10": ten billions
  "11": hundred billions
  "12": trillions
  "13": ten trillions
  "14": hundred trillions
head: {"-3": th, "-2": h, "-1": t, "0": O, "1": T, "2": H, "3": Th, "4": TTh, "5": HTh, "6": M, "7": TM, "8": HM,
  "9": B, "10": TB, "11": HB, "12": Tr, "13": TTr, "14": HTr}
spell:
  small: "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|\
    seventeen|eighteen|nineteen"
  tens: twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety
  tens_and_ones: "{tens}-{ones}"
  exponents: 2 3 6 9 12  # of the five units
  group: 3  # the digits that are spoken together
  one_before: one|one|one|one|one|one  # at the end, and before each unit
  unit:
    "1": "{words} hundred"
    "2": "{words} thousand"
    "3": "{words} million"
    "4": "{words} billion"
    "5": "{words} trillion"
  after_hundreds: " and "
  before_tens: " and "  # after a larger unit, as in 1,005
  between_groups: ", "
  decimal: "{whole} point {digits}"
  below_one: "{whole} point {digits}"
  between_digits: " "
  parts:
    "1": {one: one tenth, other: "{words} tenths"}
    "2": {one: one hundredth, other: "{words} hundredths"}
    "3": {one: one thousandth, other: "{words} thousandths"}
why:
  blocks: "Count each kind: {counts}."
  empty: A 0 holds each empty place.
  digit: The {digit} is in the {place} place.|{digit} × {unit} = {value}
  expand: "Place by place: {parts}."
  exchange: "Exchange ten of a place for one of the next: {parts}."
  words: "Take it in parts: {parts}."
  unspoken: A 0 holds a place, but has no word.
  larger:
    one: "Each digit moves 1 place left."
    other: "Each digit moves {count} places left."
  smaller:
    one: "Each digit moves 1 place right."
    other: "Each digit moves {count} places right."
  before: A smaller letter before a larger one is taken away.
skill:
  blocks:
    each-place: a box for each place
    in-order: blocks in order
    empty-place: an empty place
    out-of-order: blocks out of order
    exchange: ten or more of a kind
  digit:
    in-a-chart: in a chart
    single-digit: a digit that occurs once
    repeated-digit: a digit that occurs again
    beside-zero: beside a 0
    small-decimal: hundredths and thousandths
  expand:
    every-place: no empty place
    one-zero: an empty place
    several-zeros: several empty places
    out-of-order: parts out of order
    exchange: parts to exchange
    products: parts as products
  words: {every-place: no empty place, teens: teens, many-places: many places, ends-in-zero: no ones, zero-inside: a 0 in the middle}
  scale:
    one-place: by 10
    several-places: by 100 or 1,000
    placeholder-zero: a 0 must hold a place
    missing-factor: a missing factor
  roman: {adding: letters that add, four-and-nine: IV and IX, larger-pairs: "XL, XC, CD and CM"}
task_name:
  blocks: Read base-ten blocks
  digit: The value of a digit
  expand: Expanded form
  words: Number words
  scale: × and ÷ by 10, 100, 1,000
  roman: Roman numerals
level_help:
  starter: a chart names the places
  easy: every place is filled and in order
  medium: an empty place, a repeated digit, or teens
  hard: exchanging, parts out of order, or a 0 that must hold a place
option: {max: Largest number, decimals: Decimal places, direction: Direction, operation: Operations, by: Scale by}
choice:
  direction: {read: Answer in digits, write: Start from digits}
message:
  odd_number:
    - "{value} cannot be used for place value"
    - Use whole numbers or decimals that are above 0 and have at most three places.
  too_large:
    - the task `{task}` goes up to {most}
    - Use a smaller number, or another task.
  no_blocks:
    - there are no blocks to count
    - Type some, like `hundreds=2 tens=0 ones=5`.
  no_such_place:
    - "{value} has no digit in that place"
    - "Use one of these as `place`: {places}."
  wide_chart:
    - a chart holds at most {most} digits
    - Use a shorter number, or leave out `chart`.
  one_form:
    - a problem gives one form of its number, and asks for the other
    - "Type it like one of these: {forms}."
  no_factor:
    - 10, 100 and 1,000 do not turn {value} into {result} with this sign
    - Change the result or the sign.
  not_roman:
    - '"{value}" is not a Roman numeral in standard form'
    - Use I, V, X, L, C, D and M, with 4 as IV and 49 as XLIX, up to MMMCMXCIX.
