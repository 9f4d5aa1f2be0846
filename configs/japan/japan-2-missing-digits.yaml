# Missing digits in two-digit sums and differences
title: むしくいざん
language: ja
country: japan
grade: 2
strand: puzzles
sections:
  - puzzle: digits
    mix: {starter: 25%, easy: 75%}
