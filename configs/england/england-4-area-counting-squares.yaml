# Area by counting squares
title: Area by counting squares
language: en
paper: a4
country: england
grade: 4
strand: measures
sections:
  - {puzzle: area, task: squares, level: easy, count: 6}
  - {puzzle: area, task: squares, level: hard}
