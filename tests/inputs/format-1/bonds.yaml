format: 1
title: Number bonds
seed: frozen
grade: 1
country: england
sections:
  - {topic: bonds, whole: 5-10, count: 3, example: true}
  - {topic: bonds, task: frame, count: 3}
  - {topic: bonds, task: house, count: 3}
  - {topic: bonds, task: bridge, method: from-ten, count: 4}
  - {topic: bonds, task: family, count: 2}
  - {topic: bonds, task: double, count: 4}
