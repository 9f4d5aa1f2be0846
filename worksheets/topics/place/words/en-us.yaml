title: {expand: Expanded form}
task:
  expand:
    read: Write each number in standard form.
    write: Write each number in expanded form.
    both: Write the missing standard form or expanded form.
  words:
    read: Write each number in standard form.
    write: Write each number in word form.
    both: Write the missing standard form or word form.
# American schools keep "and" for the decimal point.
spell:
  after_hundreds: " "
  before_tens: ", "
  decimal: "{whole} and {parts}"
  below_one: "{parts}"
why: {exchange: "Regroup ten of a place as one of the next: {parts}."}
