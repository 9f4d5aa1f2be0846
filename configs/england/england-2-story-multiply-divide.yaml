# Multiplication and division word problems
title: Groups and sharing
language: en
country: england
grade: 2
strand: stories
sections:
  - {puzzle: story, task: multiply, tables: [2, 5, 10]}
