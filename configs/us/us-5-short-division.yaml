# Short division
title: Short division
language: en
paper: letter
country: us
grade: 5
strand: arithmetic
sections:
  - puzzle: drill
    short_division: true
    remainder: mixed
    left: 1000-9999
    right: 3-9
