# Arithmagons at three levels, with the same answers
title: けいさん さんかくけい
language: ja
country: japan
grade: 2
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: triangle, max: 99}
