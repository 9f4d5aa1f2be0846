# Arithmagons to 20
title: けいさん さんかくけい
language: ja
country: japan
grade: 1
strand: puzzles
sections:
  - puzzle: triangle
    mix: {starter: 50%, easy: 50%}
    inner: 1-10
    max: 20
