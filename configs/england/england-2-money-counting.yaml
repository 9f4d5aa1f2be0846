# Counting pence and pounds
title: Counting money
language: en
paper: a4
country: england
grade: 2
strand: measures
sections:
  - {puzzle: money}
