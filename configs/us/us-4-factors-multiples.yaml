# Listing multiples
title: Multiples
language: en
paper: letter
country: us
grade: 4
strand: number
sections:
  - {puzzle: factors, task: multiples}
