# Chain scores: multiplying and dividing with a remainder
title: れんさの点数
language: ja
country: japan
grade: 5
sections:
  - puzzle: chain
    mix: {easy: 2, medium: 2}
