# Position on a plane
title: いちの表し方
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: shape, task: coordinates, ask: point}
