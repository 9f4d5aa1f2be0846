task:
  evaluate: Find each value, one step at a time.
  equation: Solve each equation. Show your work.
  substitute: Substitute the numbers for the letters. Then find the value.
title: {substitute: Evaluating expressions}
why: {brackets: "Parentheses first:", power: "The exponent first:", last: "Calculate:", known: "First find:"}
skill:
  evaluate: {brackets: parentheses, nested-brackets: nested parentheses, powers: exponents}
  substitute: {powers: exponents}
