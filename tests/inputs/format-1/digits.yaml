format: 1
title: Missing digits
seed: frozen
grade: 4
country: germany
sections:
  - {puzzle: digits, mix: {starter: 1, easy: 2, medium: 2, hard: 1, expert: 1}, example: true}
  - {puzzle: digits, given: ["3_ + _5 = 82", "2_ * _3 = 7_ + _80 = 552"]}
