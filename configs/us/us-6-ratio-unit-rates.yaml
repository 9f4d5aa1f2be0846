# Unit prices, speeds and other rates
title: Unit rates
language: en
paper: letter
country: us
grade: 6
strand: fractions
standards: [6.RP.A.2, 6.RP.A.3]
sections:
  - {puzzle: ratio, task: rate}
