# Line and point symmetry
title: 対称な図形
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: symmetry, mix: {medium: 17%, hard: 33%, expert: 50%}}
