name: Number necklaces
summary: Add beads that lie next to each other on a ring.
rule: Take one bead, or several in a row, and add.
task:
  totals: Shade the beads that make each total.
  missing: Cross off every total that you can make. Circle those that you can't.
  complete: Fill the empty beads so that you can make every total in the table.
  arrange: Design a necklace that makes every total in the table. There may be more than one way.
hint:
  one: "Hint: all the beads together add up to {all}."
  other: "Hint: the empty beads add up to {rest}. One of them is the smallest total that you can't make yet."
make: Make
sum: in total
apart: not in a row
use: "Use these beads:"
try_here: Try out your ideas here.
turned: Turned or flipped, it is right too.
also_right: "Also right, and each may be turned or flipped:"
none_missing: no total is missing
why:
  runs_of: {one: "1 bead: {sums}", other: "{count} beads: {sums}"}
  missing: "Cannot be made: {totals}"
  counting: "There are {beads} × {fewer} + 1 = {runs} ways to take beads. So the beads total {runs}, and no total comes twice."
  smallest: The smallest total not yet made is {value}, so {value} is a bead.
  not_there: "If {letter} = {value}, then {total} comes twice: as {first} and as {second}."
  fails_later: With {value} in {letters}, every way to go on fails.
  so: So {beads}.
  sets:
    one: 1 and 2 can only be made as single beads. That leaves one set of beads.
    other: 1 and 2 can only be made as single beads. That leaves {count} sets of beads.
  place_one: Place 1. Rule out neighbours that add up to another bead.
  table: Try the orders that are left, looking for a total that comes twice.
  head: {beads: Beads, apart: Keep apart, orders: Order (total that comes twice)}
  found:
    one: Only {rings} works, turned or flipped in any way.
    other: "{count} rings work, turned or flipped in any way: {rings}."
  each_total: How {ring} makes each total
task_name: {totals: Shade the totals, missing: Find the missing totals, complete: Complete the ring, arrange: Design a ring}
level_help:
  starter: "totals: shade one bead or two (4 beads, 4 totals)"
  easy: "totals: some need three beads or more (5 beads, 6 totals)"
  medium: "missing: try every run to find what cannot be made (4 beads)"
  hard: "complete: fill blanks so that every total can be made (4 to 6 beads)"
  expert: "arrange: find a whole ring that makes every total (5 beads)"
measure:
  longest: {one: single beads, other: "up to {count} beads in a row"}
  missing: {one: 1 total missing, other: "{count} totals missing"}
  blanks: {one: 1 blank, other: "{count} blanks"}
  rings: {one: 1 ring, other: "{count} rings"}
  sets: {one: 1 set of beads to try, other: "{count} sets of beads to try"}
option:
  beads: Beads
  largest: Largest bead
  totals: Totals to make
  blanks: Empty beads
  listed: List the beads
  trials: Rings for trying out
message:
  no_perfect_ring:
    - "no perfect ring has {beads} beads: their {runs} runs would have to make 1 to {runs} once each, and a complete search shows that no numbers do"
    - "Use one of these numbers of beads: {sizes}."
  needs_larger:
    - such a perfect ring of {beads} beads needs a bead of {least} or more, and `largest` is {largest}
    - Raise `largest` to {least}, or use fewer beads.
  sheet_size:
    - on a sheet, the task `{task}` has {least} to {most} beads, not {beads}
    - To print it, use {least} to {most} beads.
  few_numbers:
    - "{beads} different beads need numbers up to {beads}, and `largest` is {largest}"
    - Raise `largest`, or lower `beads`.
  too_many_totals:
    - at the level {level}, {beads} beads make at most {most} totals
    - Lower `totals`, or raise `beads`.
  too_many_blanks:
    - with {beads} beads, `blanks` is at most {most}, or a mirror image would fit too
    - Lower `blanks`, raise `beads`, or use the task `arrange`.
  long_strip:
    - these beads total {total}, and a sheet's strip ends at {limit}
    - To print it, use smaller numbers.
  wide_bead:
    - a bead on a sheet holds a number up to {limit}
    - To print it, use smaller numbers.
  not_made:
    - no run of neighbours makes {totals}
    - Ask for other totals, or change a bead.
  made_twice:
    - more than one run of neighbours makes {totals}
    - Ask for other totals, or change a bead.
  none_missing:
    - this ring makes every total from 1 to {total}, so there is none to find
    - To print it, type `_` for some beads, or add `;` and the totals to make.
  several_fillings:
    - this ring can be completed in {count} ways, mirror images included
    - Give one more number, for example on bead {place}.
  wrong_sum:
    - a perfect ring of {beads} beads totals {runs}, and the listed beads total {found}
    - Correct the list, or leave it out.
  repeated_total:
    - these beads already make {total} twice, and a perfect ring makes each total once
    - Change a bead, or make it a blank.
  no_filling:
    - no ring with these beads makes every total from 1 to {runs}
    - Change a bead. Solving a ring of blanks lists the perfect rings of its size.
  rows:
    - a necklace has one row or two, and this has {rows}
    - Type the beads on one line. Totals to make, or beads to arrange, follow one `;`.
  not_counting:
    - beads and totals are whole numbers from 1 up, and "{value}" is none
    - Use a whole number. Only a bead of the ring may be `_`.
  bead_count:
    - a necklace has 1 to {most} beads, and this one has {beads}
    - Use at most {most} beads, with spaces between them.
  bead_range:
    - a bead holds a number from 1 to {limit}, not {value}
    - Use a number within those limits.
  shape_of_totals:
    - the task `totals` needs a ring with no blank, and 1 to {most} different totals
    - Type it like `2 5 3 9; 7 12 17`.
  shape_of_missing:
    - the task `missing` needs a ring with no blank, and nothing after it
    - Type it like `2 5 3 9`.
  shape_of_complete:
    - the task `complete` needs a ring with numbers and blanks, and nothing after it
    - Type it like `1 3 _ _ 5`.
  shape_of_arrange:
    - the task `arrange` needs a ring of blanks, and either no list or a number for each bead
    - Type it like `_ _ _ _` or `_ _ _ _; 1 2 4 6`.
skill:
  two-beads: "one or two beads"
  long-runs: "three beads or more"
  n-beads: "{count} beads"
