# Nets of prisms and cylinders
title: 角柱と円柱の展開図
language: ja
country: japan
grade: 5
strand: geometry
sections:
  - {puzzle: shape, task: net, ask: solid}
