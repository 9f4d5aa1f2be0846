# Multiplication and division word problems
title: Mal oder geteilt?
language: de
country: germany
grade: 2
strand: stories
sections:
  - {puzzle: story, task: multiply}
