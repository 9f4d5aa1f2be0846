# Base-ten blocks with regrouping
title: Base-ten blocks
language: en
paper: letter
country: us
grade: 3
strand: number
sections:
  - puzzle: place
    task: blocks
    mix: {medium: 50%, hard: 50%}
