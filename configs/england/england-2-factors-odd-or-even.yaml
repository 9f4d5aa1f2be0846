# Odd and even numbers
title: Odd or even?
language: en
paper: a4
country: england
grade: 2
strand: number
sections:
  - {puzzle: factors, task: parity, mix: {easy: 50%, medium: 50%}}
