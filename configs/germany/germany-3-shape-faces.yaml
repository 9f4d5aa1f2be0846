# Faces, edges and vertices
title: Flächen, Kanten und Ecken
language: de
country: germany
grade: 3
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [faces, edges, vertices]}
