title: {expand: Expanded form}
task:
  expand:
    read: Write each number in standard form.
    write: Write each number in expanded form.
    both: Write each number in expanded form, or put the parts together.
  words:
    read: Write each number in standard form.
    write: Write each number in word form.
# American schools keep "and" for the decimal point.
spell:
  after_hundreds: " "
  before_tens: ", "
  decimal: "{whole} and {parts}"
  below_one: "{parts}"
why: {exchange: "Regroup ten of a place as one of the next: {parts}."}
