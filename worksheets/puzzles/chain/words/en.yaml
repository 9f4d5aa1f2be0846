name: Chain scores
summary: Groups of pieces pop link by link, and bonuses multiply the points.
rule: 4 or more touching pieces of one colour (shape) pop and vanish. The rest fall, and may pop next. Each pop is a link of the chain.
short_rule: In each link of a chain, groups of pieces pop. Each colour has its own shape.
task:
  score: Fill the table, and add the points.
  garbage: Find the score. How many blocks does it send? How many points are left?
  compare: Which chain sends more blocks? Circle your guess first, then work it out.
  estimate: Estimate the blocks first. Then work them out.
  missing: One group is hidden. Use the score and try some sizes. How many pieces are in it?
primer:
  link: "Link {link}: {count} pieces pop"
  fall: fall
  send: send
rules:
  points: Points for a link = pieces × 10 × total bonus
  bonus: Total bonus = chain + colour + every group’s bonus
  bonus_one_colour: Total bonus = chain bonus + group bonus
  zero: If the total bonus is 0, use 1.
  cap: If it is over 999, use 999.
  blocks: Every 70 points send 1 block to the other player.
  drop: Add the drop bonus before you divide.
  shortcut: Five links of 4 pieces send about 70 blocks.
  extra: Extra blocks = (pieces − 4) × extra per piece.
  estimate: Estimate = 70 + all the extra blocks. Do not round.
  error: Difference = the gap between Estimate and Blocks.
table:
  link: Link
  colours: Colours
  size: Group size
  chain: Chain bonus
  colour: Colour bonus
  group: Group bonus
  extra: Extra per piece
  or_more: "{value}+"
head:
  link: Link
  pops: What pops
  extra: Extra blocks
  pieces: Pieces
  bonus: Bonus
  chain: chain
  colour: colour
  group: group
  total: total
  points: Points
  try: Try size
field:
  score: Score
  drop: Drop bonus
  blocks: Blocks
  left: Points left
  estimate: Estimate
  error: Difference
  guess: "My guess:"
  more: "Answer:"
  hidden: Hidden pieces
why:
  bonus: "Link {link} bonus: {sum}"
  points: "Points: {product}"
  decides: "It gains most in link {link}: {more} points against {less}."
  chain: chain {value}
  colour: colour {value}
  group: {one: "group {value}", other: "groups {value}"}
  kept: "{bonus}, so use {value}"
  score: "Score: {sum}"
  blocks: "Blocks: {division} = {blocks} R {left}"
  estimate: "Estimate: {sum}"
  error: The estimate is off by {error}.
  needed: "Link {link} needs {sum}."
  too_few: "Try {size}: {product}, too few."
  fits: "Try {size}: {product}, just right."
answer:
  score: "{score} points"
  blocks:
    one: "{score} points, 1 block, {left} left"
    other: "{score} points, {count} blocks, {left} left"
  estimate: "Estimate {estimate}"
  more: "{side} sends more (A {first}, B {second})"
  size: "{size} hidden pieces"
task_name:
  score: Find the score
  garbage: Blocks and remainder
  compare: Which sends more?
  estimate: Estimate, then check
  missing: The hidden group
level_help:
  starter: the score, with one group in each link
  easy: the score, with several groups in one link
  medium: on to the blocks and the remainder
  hard: compare two chains, or estimate with a shortcut
  expert: work back from the score to a hidden group
measure:
  links: {one: 1 link, other: "{count} links"}
  colours: {one: 1 colour at a time, other: "{count} colours at once"}
option:
  links: Links
  colours: Colours at once
  group: Pieces in a group
  drop: Drop bonus
  introduce: Pictures and a worked row
message:
  small_group:
    - link {link} has a group of {size}, and only groups of 4 or more pieces pop
    - Make it 4 or more, or leave it out.
  small_group_option:
    - "`group` allows a group of {size}, and only groups of 4 or more pieces pop"
    - Start from 4, as in 4-6.
  large_group:
    - link {link} has a group of {size}, and the limit is {most} pieces
    - Put a space between groups and `;` between links, as in `4; 4 6`.
  not_a_group:
    - '"{value}" is not a group'
    - Type its number of pieces, or `_` to hide it. A letter from a to e may follow for its colour, as in `4a`.
  not_whole:
    - pieces and points are whole numbers, and {value} is not
    - Type whole numbers, as in `4; 4 6`.
  link_count:
    - a chain has 1 to {most} links, and this one has {links}
    - Put `;` or a new line between links, and only a space between the groups of one link.
  group_count:
    - a link has 1 to {most} groups, and link {link} has {found}
    - Put `;` or a new line between links.
  too_many_colours:
    - link {link} needs more than the {most} colours that there are
    - Put `;` between links. For groups of one colour, give them the same letter, as in `4a 5a`.
  two_chains:
    - the task `compare`, and no other, has exactly two chains
    - Type them with `vs` between, as in `4; 5 vs 5; 4`.
  one_hidden:
    - the task `missing`, and no other, has exactly one hidden group and a score
    - Type `_` for that group and the score after `=`, as in `4; _; 4 = 1180`.
  score_range:
    - a score is from 0 to {most}
    - Correct the number after `=`.
  drop_range:
    - a drop bonus is from 0 to {most}, and `compare` and `missing` have none
    - Change or remove `drop`.
  one_drop:
    - a typed chain has one drop bonus, not a choice of them
    - Give `drop` one number.
  tie:
    - "both chains send the same number of blocks: {blocks}"
    - Change a group in one of them.
  no_size:
    - no size of the hidden group gives a score of {score}
    - Check the score. With {size} hidden pieces it would be {nearest}.
  shortcut_chain:
    - the shortcut works only for five links of one group each
    - Type a chain such as `4; 5; 5; 5; 4`, or choose another task.
  shortcut_option:
    - the shortcut works only for five links of one group each, which `{setting}` does not allow
    - Remove `{setting}`, or choose another task.
  starter_colours:
    - a starter chain pops one colour at a time, which `colours` does not allow
    - "Let it start from 1, as in `colours: 1-2`, or choose a higher level."
  easy_colours:
    - an easy chain pops several colours in one link, which `colours` does not allow
    - Raise `colours`, or choose the level starter.
skill:
  one-colour: "one colour at a time"
  several-colours: "several colours at once"
