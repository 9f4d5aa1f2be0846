# Measuring and drawing in cm and mm
title: ながさを はかろう
language: ja
country: japan
grade: 2
strand: measures
sections:
  - {puzzle: measure, task: ruler, units: [cm, mm], mix: {medium: 50%, hard: 50%}}
  - {puzzle: measure, task: draw, level: medium}
