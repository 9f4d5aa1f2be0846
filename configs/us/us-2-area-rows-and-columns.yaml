# Rows and columns of squares
title: Rows and columns
language: en
paper: letter
country: us
grade: 2
strand: geometry
standards: [2.G.A.2]
sections:
  - {puzzle: area, task: squares, level: medium, instructions: "Join the marks to make rows and columns. How many squares are there?"}
