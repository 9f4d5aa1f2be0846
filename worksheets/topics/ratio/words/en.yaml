name: Ratio and proportion
summary: Write, complete and simplify ratios, share in a ratio, work with prices and speeds, and fill in proportion tables.
title:
  missing: Equivalent ratios
  simplify: Simplifying ratios
  share: Sharing in a ratio
  rate: Rates
  table: Proportion tables
  value: The value of a ratio
  speed: Speed, distance and time
  direct: Direct proportion
  inverse: Inverse proportion
  write: Writing ratios
task:
  missing: Find the missing number, so that the two ratios are equivalent.
  simplify: Write each ratio in its simplest form, with whole numbers.
  value: Divide the first number by the second. Write the value of each ratio in its simplest form.
  share: Work out the shares.
  rate: Solve each problem. Show your working.
  rule_of_three: Solve each problem. Find the amount for one first.
  table: Complete each table.
  table_and_equation: Complete each table and its equation.
  write: Count the things in each picture. Write the ratio in the order of the words.
all:
  direct: The two amounts are in direct proportion.
  inverse: The two amounts are in inverse proportion.
relation:
  direct: y is directly proportional to x.
  inverse: y is inversely proportional to x.
  tickets: The cost is directly proportional to the number of tickets.
  ribbon: The cost of a ribbon is directly proportional to its length.
  water: The water in a bath is directly proportional to the filling time.
  wire: The weight of a wire is directly proportional to its length.
  walk: The distance walked is directly proportional to the time.
  books: A pile's height is directly proportional to the number of books.
  flour: The flour needed is directly proportional to the number of pancakes.
  rectangle: For a fixed area, length is inversely proportional to width.
  tank: The time to fill a tank is inversely proportional to the flow.
  journey: The time for a trip is inversely proportional to the speed.
  job: The time for a job is inversely proportional to the number of workers.
  cutting: The length of a rope's pieces is inversely proportional to their number.
two_sentences: "{first} {second}"
its_value: value
circle: Circle one
value: {a: A, b: B}
unit:
  dollar: ${amount}
  pound: £{amount}
  euro: €{amount}
  yen: ¥{amount}
  cm: "{amount} cm"
  m: "{amount} m"
  km: "{amount} km"
  mile: {one: "{amount} mile", other: "{amount} miles"}
  m2: "{amount} m²"
  km2: "{amount} km²"
  g: "{amount} g"
  kg: "{amount} kg"
  ml: "{amount} ml"
  l: {one: "{amount} litre", other: "{amount} litres"}
  gallon: {one: "{amount} gallon", other: "{amount} gallons"}
  h: {one: "{amount} hour", other: "{amount} hours"}
  min: {one: "{amount} minute", other: "{amount} minutes"}
  s: {one: "{amount} second", other: "{amount} seconds"}
  person: {one: "{amount} person", other: "{amount} people"}
  page: {one: "{amount} page", other: "{amount} pages"}
  sticker: {one: "{amount} sticker", other: "{amount} stickers"}
  piece: "{amount}"
  notebook: {one: "{amount} notebook", other: "{amount} notebooks"}
  pencil: {one: "{amount} pencil", other: "{amount} pencils"}
  apple: {one: "{amount} apple", other: "{amount} apples"}
  ticket: {one: "{amount} ticket", other: "{amount} tickets"}
  ball: {one: "{amount} ball", other: "{amount} balls"}
  cake: {one: "{amount} cupcake", other: "{amount} cupcakes"}
per: {h: "{amount} per hour", min: "{amount} per minute", s: "{amount} per second"}
time: {h: hours, min: minutes, s: seconds}
speed: {h: speed, min: speed, s: speed}
thing:
  notebook: notebooks
  pencil: pencils
  apple: apples
  ticket: tickets
  ball: balls
  cake: cupcakes
  car: A car travels
  train: A train travels
  bus: A bus travels
  cyclist: A cyclist rides
  ship: A ship sails
  walker: A child walks
  runner: A jogger runs
  dog: A dog runs
  horse: A horse gallops
  swallow: A swallow flies
offer: "{name}: {quantity}, {total}"
story:
  price:
    fact: {one: "{quantity} costs {total}.", other: "{quantity} cost {total}."}
    rate: How much does one cost?
    total: {one: "How much does {quantity} cost?", other: "How much do {quantity} cost?"}
    quantity: How many {thing} can you buy for {total}?
    compare: Which is the better buy?
  speed:
    fact: "{thing} {total} in {quantity}."
    steady: "{thing} at {rate}."
    rate: What is the average {speed}?
    total: At this speed, what distance is covered in {quantity}?
    quantity: How many {time} does it take to go {total}?
    compare: Which journey is faster?
  fuel:
    fact: A car goes {total} on {quantity} of fuel.
    rate: How far does it go on {one}?
    total: How far does it go on {quantity}?
    quantity: How much fuel does it need for {total}?
    compare: Which car goes further on {one}?
  wire:
    fact: A wire {quantity} long weighs {total}.
    rate: How much does {one} of it weigh?
    total: How much does {quantity} of the same wire weigh?
    quantity: How long is a piece that weighs {total}?
    compare: Which wire is heavier for {one}?
  field:
    fact: A gardener grows {total} of potatoes on {quantity}.
    rate: How many kilograms grow on {one}?
    total: At this rate, how much grows on {quantity}?
    quantity: What area is needed to grow {total}?
    compare: Which plot grows more on {one}?
  printer:
    fact: A printer prints {total} in {quantity}.
    rate: How many does it print in {one}?
    total: How many does it print in {quantity}?
    quantity: How long does it take to print {total}?
    compare: Which printer is faster?
  tap:
    fact: In {quantity}, {total} of water flow from a hose.
    rate: How much water flows in {one}?
    total: How much water flows in {quantity}?
    quantity: How long does it take to fill a tank that holds {total}?
    compare: Which hose runs faster?
  town:
    fact: In a town, {total} live on {quantity} of land.
    rate: On average, how many live on {one}?
    total: At this rate, how many live on {quantity}?
    quantity: At this rate, on what area do {total} live?
    compare: Which town is more crowded?
people: {"2": A and B, "3": "A, B and C"}
stuff: {any: an amount, money: money, cm: ribbon, g: clay, ml: juice, sticker: stickers}
share:
  total: "{people} share {stuff} in the ratio {ratio}. The total is {amount}."
  first: "{people} share {stuff} in the ratio {ratio}. A gets {amount}."
  difference: "{people} share {stuff} in the ratio {ratio}. {more} gets {amount} more than {less}."
row:
  tickets: {x: "Tickets{letter}", y: "Cost{letter} ({money})"}
  ribbon: {x: "Ribbon length{letter} (m)", y: "Cost{letter} ({money})"}
  water: {x: "Time{letter} (min)", y: "Water{letter} (litres)"}
  wire: {x: "Wire length{letter} (m)", y: "Weight{letter} (g)"}
  walk: {x: "Time{letter} (min)", y: "Distance{letter} (m)"}
  books: {x: "Books{letter}", y: "Height of pile{letter} (mm)"}
  flour: {x: "Pancakes{letter}", y: "Flour{letter} (g)"}
  rectangle: {x: "Width{letter} (cm)", y: "Length{letter} (cm)"}
  tank: {x: "Litres a minute{letter}", y: "Minutes to fill{letter}"}
  journey: {x: "Speed{letter} (km/h)", y: "Time{letter} (hours)"}
  job: {x: "Workers{letter}", y: "Days needed{letter}"}
  cutting: {x: "Equal pieces{letter}", y: "Each piece{letter} (cm)"}
step:
  times: "× {factor}  →  {ratio}"
  divided: "÷ {factor}  →  {ratio}"
compared: "{first} to {second}"
or: or {form}
things:
  apple: apples
  pear: pears
  strawberry: strawberries
  rabbit: rabbits
  fish: fish
  turtle: turtles
  duck: ducks
  butterfly: butterflies
  car: cars
  bus: buses
  boat: boats
all_the: {fruit: all the fruit, animals: all the animals, vehicles: all the vehicles, things: all the things}
why:
  times: Multiply both numbers by {factor}.
  divided: Divide both numbers by {factor}.
  simplify_first: Simplify the full ratio first. Then scale it.
  make_whole: Multiply by {factor} to get whole numbers.
  common: Divide by the highest common factor, {factor}.
  already: The numbers have no common factor but 1.
  value: The value is the first number over the second.
  share_total: There are {count} equal parts. Find one part first.
  share_first: {one: A has 1 part. Multiply for the rest., other: "A has {count} equal parts. Find one part first."}
  share_difference: {one: The difference is 1 part., other: "The difference is {count} parts. Find one part first."}
  speed_rate: speed = distance ÷ time
  speed_total: distance = speed × time
  speed_quantity: time = distance ÷ speed
  minutes: An hour is 60 minutes. Use the distance for 1 minute.
  each_rate: Divide to find the amount for {one}.
  each_total: Multiply the amount for {one}.
  each_quantity: Divide the total by the amount for {one}.
  each_scale: Divide to get to {one}. Then multiply.
  each_compare: Compare the amounts for {one}.
  direct: "{step}, so multiply the first amount by {constant} to get the second."
  backwards: To go back, divide by {constant}.
  inverse: "{step}, and every pair has this product. Divide {constant} by the number that you know."
  counted: "Count {things}: {number}"
  in_order: "Keep the order of the words: {ratio}"
skill:
  missing: {multiply: scaling up, divide: scaling down, simplify-first: simplify first, decimals: decimals}
  simplify: {one-factor: one common factor, several-factors: several common factors, decimals: decimals, fractions: fractions}
  share: {from-total: from the total, from-first: from one share, from-difference: from the difference}
  rate:
    price-rate: unit price
    price-total: total cost
    price-quantity: how many to buy
    speed-rate: speed
    speed-total: distance
    speed-quantity: time
    measure-rate: amount per unit
    measure-total: the total
    measure-quantity: the number of units
    scale: by way of one
    compare: comparing rates
    minutes: hours and minutes
  table: {direct: direct proportion, inverse: inverse proportion}
  write: {part-to-part: part to part, part-to-whole: part to whole, whole-to-part: whole to part}
task_name:
  missing: Equivalent ratios
  simplify: Simplest form
  share: Share in a ratio
  rate: Prices, speeds and other rates
  table: Proportion tables
  write: Ratio in a picture
level_help:
  easy: scaling up; one common factor; sharing with a bar model; finding a rate; tables that begin at 1; part to part
  medium: scaling down; several common factors; sharing a total; using a rate; tables without 1; part to whole
  hard: simplify first; decimals and fractions; from one share; by way of one, comparing and minutes; blanks in both rows; three kinds in a picture
option:
  max: Largest term
  parts: Terms
  as_value: Value of the ratio
  about: Rates of
  find: Ask for
  proportion: Proportion
  equation: Equation too
  working: Lines for working
choice:
  about: {price: Price, speed: Speed, measure: Other measures}
  find: {rate: The rate, total: The total or distance, quantity: The number or time, scale: Rule of three, compare: Which is better}
  proportion: {direct: Direct, inverse: Inverse}
message:
  one_blank:
    - two equal ratios need exactly one blank
    - Type it like `3:4 = _:12`.
  odd_fraction:
    - "{value} cannot be a term of a ratio"
    - Type a fraction like 3/4 or 7/4, with numbers from 1 to 999 and no whole part.
  term_count:
    - a ratio has two or three terms, and only one with two has a value
    - Type it like `2:3`.
  no_difference:
    - A and B have equal shares, so they cannot differ
    - Change the ratio, or leave out `known`.
  no_bar:
    - a bar has at most {limit} parts
    - Use smaller terms, or leave out `bar`.
  wrong_unit:
    - the setting {name} is not measured in {value}
    - "Use one of: {choices}."
  odd_givens:
    - these numbers do not make a rate problem
    - Give two of `rate`, `quantity` and `total`. With the last two, add `other_quantity` to scale, and `other_total` too to compare.
  odd_minutes:
    - "`minutes` is only for finding a speed per hour, its distance or its time"
    - Leave out `minutes`.
  same_rate:
    - both rates are the same, so neither can be chosen
    - Change one of the numbers.
  odd_rows:
    - the rows must be equally long and have a blank
    - Type them like `x=1,2,3 y=4,_,_`.
  open_table:
    - the table can be completed in many ways
    - Give both numbers in one column, and one in each of the others.
  not_proportional:
    - the full columns do not agree with `proportion={value}`
    - Correct a number, or change `proportion`.
  odd_setting:
    - the setting does not suit the table's `proportion` or `currency`
    - Leave out `setting` and `currency`. Only `tickets` and `ribbon` have a currency, and they need one.
  odd_things:
    - a picture needs two or three different things, and a count for each
    - Type it like `things=apple,pear counts=3,5 compare=pear,all`.
  odd_comparison:
    - "`compare` must name two different things of the picture, or one and `all`"
    - Type it like `things=apple,pear counts=3,5 compare=pear,all`.
