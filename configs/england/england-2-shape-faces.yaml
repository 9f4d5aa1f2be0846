# Faces, edges and vertices
title: Faces, edges and vertices
language: en
paper: a4
country: england
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [faces, edges, vertices]}
