# Reading a calendar
title: Reading a calendar
language: en
paper: letter
country: us
grade: 3
strand: measures
sections:
  - puzzle: clock
    task: calendar
