task: {mark: Draw a line from each number to its place on the number line.}
why:
  forward: {one: "1 step forward from {start} is {end}.", other: "{count} steps forward from {start} is {end}."}
