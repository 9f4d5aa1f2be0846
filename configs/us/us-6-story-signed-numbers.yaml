# Word problems with positive and negative numbers
title: Above and below zero
language: en
paper: letter
country: us
grade: 6
strand: stories
standards: [6.NS.C.5]
sections:
  - puzzle: story
    task: measures
    about: signed
    level: easy
    instructions: Read each story. Write the number with its sign.
