# Number pyramids to 100
title: けいさん ピラミッド
language: ja
country: japan
grade: 2
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {easy: 3, medium: 3}
    rows: 4
    max: 100
