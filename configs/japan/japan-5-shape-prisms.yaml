# Faces, edges and vertices of prisms
title: 角柱の面・辺・頂点
language: ja
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: shape, task: properties, ask: [faces, edges, vertices]}
