format: 1
title: Ratio and proportion
seed: frozen
grade: 6
country: us
sections:
  - {topic: ratio, count: 2, example: true}
  - {topic: ratio, given: ["2/3:4/5", "terms=14:8 as_value=true", "x=2,3,_ y=12,_,4 proportion=inverse"]}
  - {topic: ratio, task: share, count: 2}
  - {topic: ratio, task: rate, count: 4}
  - {topic: ratio, task: table, equation: true, count: 1}
