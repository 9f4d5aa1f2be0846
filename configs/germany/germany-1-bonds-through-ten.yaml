# Adding and subtracting through ten
title: Zehnerübergang
language: de
country: germany
grade: 1
strand: arithmetic
sections:
  - {puzzle: bonds, task: bridge}
