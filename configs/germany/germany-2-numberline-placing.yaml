# Placing two-digit numbers on a line
title: Der Zahlenstrahl bis 100
language: de
country: germany
grade: 2
strand: number
sections:
  - {puzzle: numberline, task: mark}
