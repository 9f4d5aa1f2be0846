# Number pyramids to 20
title: けいさん ピラミッド
language: ja
country: japan
grade: 1
strand: puzzles
sections:
  - puzzle: pyramid
    mix: {starter: 4, easy: 4}
    rows: 3
    addends: 1-10
    max: 20
