# Arithmagons at two levels, with the same answers
title: Rechendreiecke
language: de
country: germany
grade: 1
strand: puzzles
levels: [starter, easy]
same_answers: true
sections:
  - {puzzle: triangle, max: 20, count: 6}
