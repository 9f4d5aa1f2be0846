# Arithmagons to 100
title: けいさん さんかくけい
language: ja
country: japan
grade: 2
strand: puzzles
sections:
  - puzzle: triangle
    mix: {easy: 34%, medium: 33%, hard: 33%}
    max: 99
