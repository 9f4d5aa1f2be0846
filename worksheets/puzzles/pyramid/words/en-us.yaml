rule:
  add: Add two neighbors to make the number above.
  multiply: Multiply two neighbors to make the number above.
all: {total: "{total} in all."}
