# Counting the ways up a staircase
title: グリコで場合の数
language: ja
grade: 6
sections:
  - puzzle: stairs
    mix: {medium: 2, hard: 1}
