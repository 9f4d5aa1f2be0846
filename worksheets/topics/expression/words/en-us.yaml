task:
  evaluate: Find each value, one step at a time.
  equation: Solve each equation. Show your work.
  substitute: Substitute the numbers for the letters. Then find the value.
  grid: Split the numbers and multiply the parts in the grid. Then add.
title: {substitute: Evaluating expressions}
why:
  brackets: "Parentheses first:"
  power: "The exponent first:"
  last: "Calculate:"
  known: "First find:"
  needs_brackets: The parentheses show what is done first.
  expand: "Use the distributive property:"
  collect: "Combine like terms:"
  factor_out: "Factor it out:"
skill:
  evaluate: {brackets: parentheses, nested-brackets: nested parentheses, powers: exponents}
  substitute: {powers: exponents}
  simplify: {expand-and-collect: expanding and combining}
wording:
  stickers: "You have {a} stickers and buy {c} packs of {b} stickers. How many do you have now?|In the packs:|In all:"
  marbles: "There are {b} bags of {a} marbles, and {c} loose marbles. How many are there in all?|In the bags:|In all:"
