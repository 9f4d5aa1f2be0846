# Volume of rectangular prisms and joined prisms
title: Volume of rectangular prisms
language: en
paper: letter
country: us
grade: 5
strand: measures
standards: [5.MD.C.5]
sections:
  - {puzzle: area, task: volume, shape: [cuboid, cube, l-shape]}
