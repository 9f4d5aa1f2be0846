# Angles of set squares and crossing lines
title: 角度の計算
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - puzzle: angle
    task: missing
    figures: [line, crossing, set-squares, overlap]
    mix: {easy: 33%, medium: 67%}
