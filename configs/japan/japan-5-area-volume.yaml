# Volume of cuboids and joined cuboids
title: 直方体と立方体の体積
language: ja
paper: a4
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: area, task: volume}
