# Enlarged and reduced drawings
title: かく大図としゅく図
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: enlarge}
