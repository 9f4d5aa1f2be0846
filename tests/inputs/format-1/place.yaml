format: 1
title: Place value
seed: frozen
grade: 5
country: us
sections:
  - {topic: place, mix: {starter: 1, hard: 1}, example: true}
  - {topic: place, task: digit, mix: {starter: 1, hard: 1}}
  - {topic: place, task: expand, count: 2}
  - {topic: place, task: words, count: 2}
  - {topic: place, task: scale, count: 2}
  - {topic: place, task: roman, count: 2}
  - {topic: place, given: ["35 * _ = 3500", "parts=4000,5 products=true", "tens=2 ones=3 reversed=true"]}
