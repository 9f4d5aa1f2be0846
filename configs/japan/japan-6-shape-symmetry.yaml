# Line and point symmetry
title: たいしょうな図形
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: symmetry, mix: {medium: 17%, hard: 33%, expert: 50%}}
