# Arithmagons at three levels, with the same answers
title: Rechendreiecke
language: de
country: germany
grade: 3
strand: puzzles
levels: [easy, medium, hard]
same_answers: true
sections:
  - {puzzle: triangle, max: 999, count: 6}
