# Chain scores: multiplying and dividing with a remainder
title: れんさの点数
language: ja
grade: 5
sections:
  - puzzle: chain
    mix: {easy: 2, medium: 2}
