# Reading three-digit numbers on a line
title: Der Zahlenstrahl bis 1000
language: de
country: germany
grade: 3
strand: number
sections:
  - {puzzle: numberline}
