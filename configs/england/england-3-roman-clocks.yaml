# Clocks with Roman numerals
title: Clocks with Roman numerals
language: en
paper: a4
country: england
grade: 3
strand: measures
sections:
  - {puzzle: clock, dial: roman}
