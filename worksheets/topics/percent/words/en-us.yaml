name: Percents
title: {of: Percent of a number, convert: "Fractions, decimals and percents", rate: What percent is it?}
task:
  of: Find each amount.
  convert_reduced: Write each number in the other forms. Write fractions in simplest form.
  rate: Find the missing percent.
form: {percent: percent}
item: {bag: Backpack, shoes: Sneakers}
why:
  from_decimal: Multiply the decimal by 100 for the percent.
  to_decimal: Divide the percent by 100 for the decimal.
