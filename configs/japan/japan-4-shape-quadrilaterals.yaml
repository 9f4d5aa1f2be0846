# Parallel sides and quadrilaterals
title: 平行と四角形
language: ja
country: japan
grade: 4
strand: geometry
sections:
  - {puzzle: shape, names: [trapezium, parallelogram, rhombus]}
