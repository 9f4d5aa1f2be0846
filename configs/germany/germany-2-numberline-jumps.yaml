# Adding and subtracting on an empty number line
title: Rechnen am Rechenstrich
language: de
country: germany
grade: 2
strand: arithmetic
sections:
  - {puzzle: numberline, task: jump, level: medium}
