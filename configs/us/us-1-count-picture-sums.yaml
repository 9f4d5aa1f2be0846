# Adding and subtracting with pictures
title: Add and subtract with pictures
language: en
paper: letter
country: us
grade: 1
strand: arithmetic
sections:
  - puzzle: count
    task: add
    level: medium
