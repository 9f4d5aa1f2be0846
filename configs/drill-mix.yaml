# The four operations from easy to hard, then missing numbers
strand: arithmetic
sections:
  - {puzzle: drill, operation: [add, subtract, multiply, divide], mix: {starter: 20%, easy: 45%, medium: 35%}}
  - {puzzle: drill, operation: [add, subtract, multiply, divide], level: expert}
