# The four operations from easy to hard, then missing numbers
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract, multiply, divide], mix: {starter: 4, easy: 8, medium: 6}}
  - {puzzle: drill, operation: [add, subtract, multiply, divide], level: expert, count: 8}
