name: Ratios and rates
title: {rate: Unit rates, direct: Ratio tables}
task:
  simplify: Write each ratio in simplest form, with whole numbers.
  share: Find the shares.
  rate: Solve each problem. Show your work.
all: {direct: Each table shows equivalent ratios.}
unit:
  ml: "{amount} mL"
  l: {one: "{amount} liter", other: "{amount} liters"}
story:
  speed: {compare: "Which trip is faster?"}
  fuel: {compare: "Which car goes farther on {one}?"}
row:
  water: {y: "Water{letter} (liters)"}
  tank: {x: "Liters a minute{letter}"}
why: {common: "Divide by the greatest common factor, {factor}."}
