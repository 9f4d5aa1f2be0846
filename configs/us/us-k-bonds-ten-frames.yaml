# Ten frames: counting, and making ten
title: Ten frames
language: en
paper: letter
country: us
grade: k
strand: number
standards: [K.OA.A.4]
sections:
  - {puzzle: bonds, task: frame, max: 10}
