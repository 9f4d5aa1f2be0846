name: Word problems
summary: Stories to add, subtract, multiply and divide, in one step or two, and with measures.
stories_in: en # which text of the story files a sheet prints
title: {add: Adding and subtracting stories, multiply: Multiplying and dividing stories, steps: Two-step stories, measures: Stories with measures}
task:
  plain: Read each story. Write a number sentence and the answer.
  bars: Read each story and look at its bars. Write a number sentence and the answer.
  signs_all: Read each story. Write the number with its sign.
  signs_some: Read each story. Write the answer, and a number sentence if there is a line for one.
# `sentence` labels a line for the answer as a whole sentence. Empty, it leaves that line out.
line: {equation: Number sentence, answer: Answer, sentence: ""}
any_sentence: any sentence with {answer}
bar: {groups: "{count} equal parts altogether", times: "{count} times as long altogether", unknown: "?"}
remainder: "{quotient} {letter} {rest}"
brief: "{answer} ({equation})"
own: your own
story_says: "The story says: {equation}"
first: "First: {step}"
then: "Then: {step}"
untold:
  plain: "Find the missing number: {equation}"
  round_up: "Round the result up to a whole number: {equation}"
  round_down: "Round the result down to a whole number: {equation}"
  remainder: "Find only the remainder: {equation}"
why:
  join: The parts are known and the whole is not, so add.
  remove: A part is taken from the whole, so subtract.
  part: The whole and one part are known. Subtract to find the other part.
  undo_gain: There were fewer at first. Take away the ones that were added.
  undo_loss: There was more at first. Put back what was taken away.
  halves: Both parts are the same. Which double makes the whole?
  difference: To find the difference, take the smaller from the greater.
  bigger: The question asks for the greater one, so add the difference.
  smaller: The question asks for the smaller one, so subtract the difference.
  groups: The groups are all the same size, so multiply.
  share: The whole is shared equally, so divide by the number of groups.
  measure: Divide to find how many times one amount fits into the other.
  times: The greater amount is several times the smaller, so multiply.
  times_back: The amount that is given is the greater one, so divide.
  up: The remainder needs a place too, so one more is needed.
  down: The remainder is not enough for one more, so it does not count.
  rest: The question asks for what is left over, which is the remainder.
  in_order: Follow the changes in the order of the story.
  parts_first: Take both known parts from the whole.
  other_first: Find the other amount first.
  groups_first: Find how much all the equal groups make first.
  dividend_first: Find how many are to be divided first.
  convert: Change the larger unit to the smaller one first.
  fraction: To find a fraction of an amount, multiply.
  per_unit: Multiply the weight of one unit by the number of units.
  one_unit: To find the weight of one unit, divide by the number of units.
  part_first: Find the part first, and take it from the whole.
  percent: Write the percentage as a decimal, and multiply the whole by it.
  rate: Divide the part by the whole, and multiply by 100.
  whole: Write the percentage as a decimal, and divide the part by it.
  distance: Distance is speed times time.
  speed: Speed is distance divided by time.
  time: Time is distance divided by speed.
  zero: Above the zero is positive, and below it is negative.
  rise: A rise is a move up the number line, so add.
  fall: A fall is a move down the number line, so subtract.
  across: Count along the number line from the lower value to the higher.
task_name: {add: Add and subtract, multiply: Multiply and divide, steps: Two steps, measures: Measures}
level_help:
  starter: pictures and very few words, to 10
  easy: the result is unknown
  medium: a change or a part is unknown; comparing; dividing
  hard: the start is unknown; "more" where one must subtract; remainders
option: {max: Largest number, situation: Situations, bars: Bar models, tables: Times tables, about: About, numbers: Kinds of number}
choice:
  about: {time: Time, money: Money, length: Length, mass: Mass, capacity: Capacity, percent: Percentages, speed: Speed, signed: Signed numbers}
  numbers: {whole: Whole numbers, decimals: Decimals, fractions: Fractions}
  situation:
    add-result: add to, result unknown
    add-change: add to, change unknown
    add-start: add to, start unknown
    take-result: take from, result unknown
    take-change: take from, change unknown
    take-start: take from, start unknown
    parts-total: total unknown
    parts-addend: one part unknown
    parts-both: both parts unknown
    three-addends: three addends
    difference-more: how many more
    difference-fewer: how many fewer
    bigger-more: greater unknown, told with more
    bigger-fewer: greater unknown, told with fewer
    smaller-fewer: smaller unknown, told with fewer
    smaller-more: smaller unknown, told with more
    groups-product: equal groups, product unknown
    groups-size: equal groups, size unknown
    groups-count: number of groups unknown
    array-product: array, product unknown
    array-size: array, row length unknown
    array-count: array, number of rows unknown
    times-bigger: times as many, greater unknown
    times-smaller: times as many, smaller unknown
    times-factor: how many times as many
    remainder-up: a remainder rounds up
    remainder-down: a remainder is dropped
    remainder-left: the remainder is the answer
    add-then-take: add, then subtract
    take-then-add: subtract, then add
    take-twice: subtract twice
    third-part: the third part
    compare-then-total: compare, then add
    groups-then-add: multiply, then add
    groups-then-take: multiply, then subtract
    take-then-share: subtract, then share
    take-then-group: subtract, then group
    times-then-total: times as many, then the total
    times-then-gap: times as many, then the difference
    add-then-round-up: add, divide and round up
    take-then-round-down: subtract, divide and round down
    pay-for-several: change from several items
    convert-then-add: convert, then add
    convert-then-take: convert, then subtract
    fraction-of: a fraction of an amount
    fraction-left: what a fraction leaves
    unit-total: multiplying by a decimal or fraction
    unit-size: dividing to find one unit
    portions-count: dividing into portions
    percent-part: a percentage of an amount
    percent-rate: percentage unknown
    percent-whole: whole unknown
    percent-off: a sale price
    speed-distance: distance unknown
    speed-rate: speed unknown
    speed-time: time unknown
    above-zero: above a zero
    below-zero: below a zero
    signed-rise: a rise
    signed-fall: a fall
    signed-gap: the size of a change
message:
  no_equation:
    - a story is typed as its text, then `|` and its equation
    - Type it like `Mia has 12 and eats 5. How many are left? | 12 - 5 = _`. Inside [ ] put it in quotes.
  odd_equation:
    - "`{value}` cannot be read as a story's equation"
    - Use numbers without units, + - * /, brackets, one = and one _, as in `3 * 4 + _ = 20`.
  long_equation:
    - the equation has more than {limit} numbers and signs
    - Shorten it.
  one_blank:
    - the equation has {found} blanks, and a story needs exactly one
    - Put one _ for the answer. For a remainder, end with `= _ round up`, `= _ round down` or `= _ remainder`.
  any_number:
    - many numbers fit `{value}`
    - Change the 0 in it.
  no_number:
    - no number fits `{value}`
    - Check for a 0 that is multiplied or divided by.
  too_large:
    - a story's numbers and its answer may not be larger than {limit}, or finer than one part in that many
    - Use simpler numbers.
  not_a_division:
    - "`{ending}` must follow a division of whole numbers above 0"
    - Type it like `26 / 4 = _ {ending}`.
  other_task:
    - the task {task} has no story of the situation {value}
    - "Put it in a section with one of these tasks: {tasks}."
  name_in_file:
    - in the story file {file}, `{value}` is missing or unknown
    - Compare the file with docs/topics/story.md.
  odd_file:
    - "the story file {file} has a mistake at: {value}"
    - A text gives every number but its answer, and a setting gives every word. See docs/topics/story.md.
