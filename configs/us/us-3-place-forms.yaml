# Expanded form and word form
title: Expanded form and word form
language: en
paper: letter
country: us
grade: 3
strand: number
sections:
  - puzzle: place
    task: expand
    max: 9999
  - puzzle: place
    task: words
    max: 9999
