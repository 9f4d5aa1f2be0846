# Largest and smallest tops of number pyramids
title: ピラミッドの数のならべ方
language: ja
country: japan
grade: 3
strand: puzzles
sections:
  - puzzle: pyramid
    task: arrange
