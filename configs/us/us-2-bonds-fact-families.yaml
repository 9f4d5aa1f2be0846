# Fact families within 20
title: Fact families
language: en
paper: letter
country: us
grade: 2
strand: arithmetic
sections:
  - puzzle: bonds
    task: family
    whole: 11-20
