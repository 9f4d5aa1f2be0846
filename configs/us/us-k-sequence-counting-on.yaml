# Counting on in ones
title: Counting on
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.CC.A.2]
sections:
  - {puzzle: sequence}
