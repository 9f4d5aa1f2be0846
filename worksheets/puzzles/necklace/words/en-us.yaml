why:
  place_one: Place 1. Rule out neighbors that add up to another bead.
sum: in all
