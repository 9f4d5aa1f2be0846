# Reading large numbers on a line
title: Der Zahlenstrahl bis zur Million
language: de
country: germany
grade: 4
strand: number
sections:
  - {puzzle: numberline}
