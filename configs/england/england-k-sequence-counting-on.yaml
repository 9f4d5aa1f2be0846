# Counting on in ones
title: Counting on
language: en
paper: a4
country: england
grade: k
strand: number
sections:
  - {puzzle: sequence}
