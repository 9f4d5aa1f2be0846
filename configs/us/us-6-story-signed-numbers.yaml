# Word problems with positive and negative numbers
title: Above and below zero
language: en
paper: letter
country: us
grade: 6
strand: stories
standards: [6.NS.C.5]
sections:
  - {puzzle: story, task: measures, about: signed, mix: {easy: 60%, medium: 40%}}
