task:
  order:
    smallest: Write the numbers in order from least to greatest.
    greatest: Write the numbers in order from greatest to least.
from: {smallest: least first}
why: {both-negative: "The farther a number is below 0, the less it is."}
