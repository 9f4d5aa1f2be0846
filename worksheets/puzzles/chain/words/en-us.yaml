rule: 4 or more touching pieces of one color (shape) pop and vanish. The rest fall, and may pop next. Each pop is a link of the chain.
short_rule: In each link of a chain, groups of pieces pop. Each color has its own shape.
rules:
  bonus: Total bonus = chain + color + every group’s bonus
table:
  colours: Colors
  colour: Color bonus
head:
  colour: color
why:
  colour: color {value}
measure:
  colours:
    one: 1 color at a time
    other: '{count} colors at once'
skill: {one-colour: one color at a time, several-colours: several colors at once}
