# Enlarged and reduced drawings
title: 拡大図と縮図
language: ja
country: japan
grade: 6
strand: geometry
sections:
  - {puzzle: shape, task: enlarge}
