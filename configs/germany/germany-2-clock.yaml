# Reading a clock
title: Wie spät ist es?
language: de
country: germany
grade: 2
strand: measures
sections:
  - {puzzle: clock}
