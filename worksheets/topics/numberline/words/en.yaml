name: Number lines
summary: Read a number line, mark numbers on it, and add and subtract by jumps.
title: {read: Reading number lines, mark: Numbers on a line, jump: Jumps on a number line}
task:
  read: Write the number that each arrow points to.
  read_fractions: Write the fraction that each arrow points to.
  read_some_fractions: Write the number at each arrow. The tall boxes are for fractions.
  mark: Join each number to its place on the line.
  jump: Use jumps along the line to fill in the boxes.
tick: {one: "{number}: 1 step from the left", other: "{number}: {count} steps from the left"}
why:
  step: Each step is {step}.
  parts: From {start} to {end} is {count} steps, so each is {step}.
  forward: {one: "1 step on from {start} is {end}.", other: "{count} steps on from {start} is {end}."}
  back: {one: "1 step back from {start} is {end}.", other: "{count} steps back from {start} is {end}."}
  split: Split {by} and jump the largest part first.
  bridge: Jump to {stop} first. Then jump the other {rest}.
skill:
  read: &points
    ones: steps of one
    powers-of-ten: tens, hundreds and larger steps
    other-steps: twos, fives and other steps
    decimals: decimals
    fractions: fractions
    negatives: negative numbers
  mark: *points
  jump:
    count-on: counting on
    count-back: counting back
    by-places: a jump for each place
    bridging: through a round number
    decimals: decimals
    fractions: fractions
    negatives: negative numbers
task_name: {read: Read the arrows, mark: Mark the numbers, jump: Add and subtract by jumps}
level_help:
  starter: all the other ticks have their numbers; the jumps are drawn
  easy: the line has 0 and goes in ones, tens or tenths; the child draws the jumps
  medium: the line starts elsewhere, or fractions pass 1; an empty line with its jumps
  hard: steps such as 2, 5 or 0.2, or fractions away from 0; an empty line
option: {numbers: Kinds of number, max: Largest number, step: Step between ticks, operation: Operations}
choice:
  numbers: {whole: whole numbers, decimals: decimals, fractions: fractions, negatives: negative numbers}
message:
  uneven:
    - from `low` up to `high` must be a whole number of steps, from 2 to {limit}
    - Change an end or the step, as in `low=0 high=100 step=10 at=30,70`.
  two_notations:
    - fractions and decimals are mixed on one line
    - Write all of its numbers as fractions, or all as decimals.
  odd_labels:
    - the labels would be uneven or too close together
    - Set `labels` to a larger number that divides {count}, or leave it out to label only the ends.
  off_the_ticks:
    - "{value} is not on a tick of the line, or is listed twice"
    - List different numbers from `low` to `high` that the steps land on, with a comma and a space between them.
  too_few_labels:
    - the arrows hide so many labels that the line cannot be read
    - Leave two labelled ticks without an arrow, or add more labels with `labels`.
  beyond_limits:
    - the sum goes beyond {limit}, or its fractions need a denominator over {finest}
    - Use smaller numbers or simpler fractions.
  too_many_hops:
    - the jump is longer than {limit} ticks
    - Use a shorter jump, or add `line=empty`.
  too_many_jumps:
    - the line has room for {limit} jumps, one for each place
    - Give `by` at most {limit} digits that are not 0.
