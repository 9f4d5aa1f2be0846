# Ten frames and double ten frames
title: Ten frames
language: en
paper: letter
country: us
grade: 1
strand: number
sections:
  - puzzle: bonds
    task: frame
    mix: {easy: 50%, medium: 50%}
