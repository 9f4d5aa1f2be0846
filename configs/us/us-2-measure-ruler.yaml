# Measuring in inches and centimeters
title: Measure with a ruler
language: en
paper: letter
country: us
grade: 2
strand: measures
standards: [2.MD.A.1]
sections:
  - {puzzle: measure, task: ruler, longest: 5 in}
