rule: In each link of a chain, groups of pieces pop. Each color has its own shape.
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
