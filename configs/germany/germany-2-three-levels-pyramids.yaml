# Number pyramids at three levels, with the same answers
title: Zahlenmauern
language: de
country: germany
grade: 2
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: pyramid, rows: 4, max: 100, count: 6}
