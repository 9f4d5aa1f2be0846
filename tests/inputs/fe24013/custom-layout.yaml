title: Our own page
seed: frozen
paper: 179x252
layout:
  extends: binder
  margins: {top: 15}
  fields: [class, number, name, score]
  columns: 2
  box: {min: 11, max: 14}
  type: {title: 20, text: 12, digits: 18}
  answer_colour: "#1144aa"
sections:
  - {puzzle: pyramid, title: Walls, instructions: Work upwards., rows: 3, count: 2}
