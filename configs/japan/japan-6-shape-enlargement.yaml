# Enlarged and reduced drawings
title: かくだいずとしゅくず
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: enlarge}
