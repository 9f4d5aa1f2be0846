format: 1
title: Time
seed: frozen
language: de
roster: [{name: Sam, id: A17}]
sections:
  - {topic: clock, count: 2, words: true}
  - {topic: clock, task: draw, level: expert, count: 1, dial: roman}
  - {topic: clock, task: elapsed, count: 3}
  - {topic: clock, task: calendar, mix: {starter: 1, easy: 1, hard: 1}}
