# Simplifying fractions
title: Simplest form
language: en
paper: letter
country: us
grade: 5
strand: fractions
sections:
  - {puzzle: fraction, task: simplify}
