# Odd and even by making pairs
title: Gerade oder ungerade?
language: de
country: germany
grade: 1
strand: number
sections:
  - {puzzle: factors, task: parity}
