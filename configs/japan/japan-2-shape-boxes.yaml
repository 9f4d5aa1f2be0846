# Faces, edges and vertices of boxes
title: はこの かたち
language: ja
country: japan
grade: 2
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [faces, edges, vertices]}
