# Position on a plane
title: 位置の表し方
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: coordinates, ask: point}
