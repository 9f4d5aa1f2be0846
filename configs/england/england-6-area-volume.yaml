# Volume of cuboids
title: Volume of cuboids
language: en
paper: a4
country: england
grade: 6
strand: measures
sections:
  - {puzzle: area, task: volume, shape: [cuboid, cube], find: [volume, length]}
