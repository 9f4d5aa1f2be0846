name: Percentages
summary: Find a percentage of an amount, the rate or the whole, convert between forms, and work out sale prices.
title:
  of: Percentages of amounts
  convert: Percentages in other forms
  rate: What percentage is it?
  whole: Finding the whole
  change: Changing prices
task:
  of: Work out each amount.
  convert: Write each number in the other forms.
  convert_reduced: Write each number in the other forms. Write fractions in their simplest form.
  rate: Find the missing percentage.
  whole: Find the whole amount.
  change: Each price goes down or up by the percentage shown. Fill in the boxes.
  change_down: These prices are reduced in a sale. Fill in the boxes.
  change_up: Each price goes up by the percentage shown. Fill in the boxes.
statement:
  of: "{percent} of {whole} = {part}"
  rate: "{percent} of {whole} = {part}"
  whole: "{percent} of {whole} = {part}"
unit:
  percent: "{amount}%"
  dollar: ${amount}
  pound: £{amount}
  euro: €{amount}
  yen: ¥{amount}
  m: "{amount} m"
  kg: "{amount} kg"
  g: "{amount} g"
  person: {one: "{amount} person", other: "{amount} people"}
  person_again: "{amount}"
wari: {wari: "{count} wari", bu: "{count} bu", rin: "{count} rin"}
wari_gap: " "
form: {fraction: fraction, hundredths: fraction, decimal: decimal, percent: percentage, wari: wari}
item:
  any: Price
  book: Book
  cap: Cap
  ball: Ball
  shirt: T-shirt
  cake: Cake
  umbrella: Umbrella
  game: Board game
  bag: Rucksack
  shoes: Trainers
  watch: Watch
  jacket: Jacket
  racket: Tennis racket
  tent: Tent
  bike: Bicycle
now: now {price}
down: "{rate} off"
up: up {rate}
label: {down: You save, up: Increase, new: New price, old: Old price}
why:
  of_decimal: Write the percentage as a decimal, and multiply.
  whole_decimal: Write the percentage as a decimal, and divide the part by it.
  of_at_once: "{percent} is 1 of {count} equal parts, so divide by {count}."
  whole_at_once: "{percent} is 1 of {count} equal parts, so multiply by {count}."
  through: Find {first} first. Then multiply to get {then}.
  rate: Divide the part by the whole. Then multiply by 100.
  from_decimal: Multiply the decimal by 100 for the percentage.
  to_decimal: Divide the percentage by 100 for the decimal.
  wari: 0.1 is 1 wari, 0.01 is 1 bu and 0.001 is 1 rin.
  down: Find the saving. Take it from the old price.
  up: Find the increase. Add it to the old price.
  factor: The new price is {percent} of the old price.
  old: The new price is {percent} of the old one, so divide.
skill:
  of: &steps {one-step: in one step, tens-and-fives: tens and fives, any-percent: any percentage, over-100: over 100%}
  rate: *steps
  whole: *steps
  convert:
    two-digits: two digits
    under-10: under 10%
    whole-tens: whole tens
    100-or-more: 100% or more
    part-of-a-percent: part of 1%
  change: {discount: a discount, rise: an increase, old-price: back to the old price}
task_name:
  of: Percentage of an amount
  convert: Convert between forms
  rate: Find the percentage
  whole: Find the whole
  change: Discounts and increases
level_help:
  starter: a bar model or a hundred square helps
  easy: 10%, 20%, 25% and 50%; two-digit conversions; a price in two guided steps
  medium: tens and fives; 5% against 0.5; straight to the new price
  hard: any percentage, over 100%, and 12.5%
  expert: from the new price back to the old one
option: {percents: Percentages, max: Largest amount, units: With units, forms: Forms, direction: Prices go, working: Lines for working}
choice:
  forms: {fraction: Simplest fraction, hundredths: Hundredths, decimal: Decimal, percent: Percentage, wari: "Wari, bu and rin"}
  direction: {down: Down, up: Up}
message:
  odd_rate:
    - "{value} cannot be converted"
    - Type it like 3/4, 0.75, 75% or `7 wari 5 bu`. It must be above 0, at most 1000%, and end within five decimal places.
  no_wari:
    - "{value}% cannot be written in wari, bu and rin"
    - Use a percentage with at most one decimal place.
  no_hundredths:
    - "{value} is not a whole number of hundredths"
    - Ask for `fraction` instead.
  same_form:
    - "{value} is already in a form that is asked for"
    - Take that form out of `to`.
  one_form:
    - converting needs two different forms
    - List two or more, such as `decimal, percent`.
  no_bar:
    - the bar shows only percentages under 100
    - Leave out `with a bar`.
  no_square:
    - the hundred square shows only whole percentages up to 100
    - Leave out `square`.
  no_price_left:
    - "{value}% off leaves nothing to pay"
    - Use a discount under 100%.
