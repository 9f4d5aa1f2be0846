# Word problems with remainders
title: What about the remainder?
language: en
country: england
grade: 5
strand: stories
sections:
  - {puzzle: story, task: multiply, situation: [remainder-up, remainder-down, remainder-left]}
