# Volume of prisms and cylinders
title: 角柱と円柱の体積
language: ja
paper: a4
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: area, task: volume, shape: [prism, cylinder]}
