# Word problems with remainders
title: What about the remainder?
language: en
country: england
grade: 5
strand: stories
sections:
  - {puzzle: story, task: multiply, tables: [3, 4, 6, 7, 8, 9], situation: [remainder-up, remainder-down, remainder-left]}
