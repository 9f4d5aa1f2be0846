# Simplifying and completing ratios
title: Equivalent ratios
language: en
paper: a4
country: england
grade: 6
strand: fractions
sections:
  - {puzzle: ratio, task: simplify, mix: {easy: 50%, medium: 50%}}
  - {puzzle: ratio, task: missing, mix: {easy: 50%, medium: 50%}}
