title: Every form
seed: frozen
paper: letter
grade: 5
sections:
  - {puzzle: drill, operation: [add, subtract, multiply, divide], mix: {starter: 1, easy: 1, medium: 1, hard: 1, expert: 1}}
  - {puzzle: drill, operation: [add, subtract, multiply], form: column, count: 3, example: true}
  - {puzzle: drill, operation: divide, form: column, remainder: some, count: 1}
  - {puzzle: drill, operation: multiply, form: grid, across: 3, down: 2, count: 1}
  - {puzzle: drill, fractions: unlike, count: 2}
  - {puzzle: drill, given: ["1.5 + _ = 4", "634168 - 20000"]}
