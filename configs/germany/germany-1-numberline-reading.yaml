# Reading a line in ones
title: Der Zahlenstrahl bis 20
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: numberline}
