# Even and odd by making pairs
title: Even or odd?
language: en
paper: letter
country: us
grade: 2
strand: number
standards: [2.OA.C.3]
sections:
  - {puzzle: factors, task: parity}
