title: {add: Addition and subtraction stories, multiply: Multiplication and division stories, measures: Measurement stories}
task:
  plain: Read each story. Write an equation and the answer.
  bars: Read each story and look at its tape diagram. Write an equation and the answer.
  signs_some: Read each story. Write the answer, and an equation if there is a line for one.
line: {equation: Equation}
bar: {groups: "{count} equal parts in all", times: "{count} times as long in all"}
