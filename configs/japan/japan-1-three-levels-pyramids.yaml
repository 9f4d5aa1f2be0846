# Number pyramids at three levels, with the same answers
title: けいさん ピラミッド
language: ja
country: japan
grade: 1
strand: puzzles
levels: [starter, easy, medium]
same_answers: true
sections:
  - {puzzle: pyramid, rows: 3, max: 20}
