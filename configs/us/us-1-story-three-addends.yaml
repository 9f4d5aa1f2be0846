# Stories with three addends
title: Three numbers to add
language: en
paper: letter
country: us
grade: 1
strand: stories
standards: [1.OA.A.2]
sections:
  - {puzzle: story, situation: three-addends}
