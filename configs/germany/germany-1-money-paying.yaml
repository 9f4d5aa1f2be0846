# Paying an exact price
title: Passend bezahlen
language: de
country: germany
grade: 1
strand: measures
sections:
  - {puzzle: money, task: pay}
