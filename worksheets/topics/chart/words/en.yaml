name: Charts and averages
summary: Read and draw tallies, pictograms, bar, line and pie charts and plots, and find averages.
title: {read: Reading charts, draw: Drawing charts, average: Averages, mean: The mean}
task:
  read: Use each chart to answer the questions.
  draw: Complete each chart.
  average: Solve each problem. Show your working.
read: {table: Use each table to answer the questions., graph: Use each chart to answer the questions.}
kind:
  sort: Sort and count
  tally: Tally charts
  picture: Pictograms
  bar: Bar charts
  line: Line graphs
  two-way: Two-way tables
  pie: Pie charts
  line-plot: Line plots
  histogram: Histograms
  box-plot: Box plots
draw:
  sort: Colour a circle for each picture, from the bottom up. Write how many.
  tally: Draw tally marks to match the table.
  picture: Show the table as a pictogram. Use the key.
  bar: &bars Draw a bar chart to match the table.
  line: Draw a line graph to match the table.
  line-plot: Make a line plot of the data.
  histogram: Count the values in each group. Then draw a histogram.
  box-plot: Find the five numbers. Then draw a box plot.
draw_bars: {upright: *bars, across: *bars}
part: "{letter})"
comma: ", "
sectors: ABCDEF
key: "Key:"
total: Total
frequency: Frequency
with_unit: "{words} ({unit})"
class: "{bare}–{last}"
class_heading: "{low}–{last}"
middle_of: {lower: "Middle of lower half: {working}", upper: "Middle of upper half: {working}"}
halves: The median itself is in neither half.
five: {least: Minimum, lower: "Lower\nquartile", median: Median, upper: "Upper\nquartile", greatest: Maximum}
bound:
  count: "{low}"
  class: at least {bare} but less than {high}
  from: at least {low}
  under: less than {low}
find:
  mean: Find the mean.
  median: Find the median.
  mode: Find the mode.
  range: Find the range.
  iqr: Find the interquartile range.
  mad: Find the mean absolute deviation.
  missing: The mean is {mean}. Find the missing value.
  summary: Find the mean and the range.
tells: {mean: "Which one tells where the centre is?", range: "Which one tells how much the values vary?"}
unit:
  none: "{amount}"
  people: "{amount}"
  birds: "{amount}"
  vehicles: "{amount}"
  pieces: "{amount}"
  books: "{amount}"
  sticks: "{amount}"
  times: "{amount}"
  percent: "{amount}%"
  celsius: "{amount}°C"
  fahrenheit: "{amount}°F"
  cm: "{amount} cm"
  m: "{amount} m"
  in: {one: "{amount} inch", other: "{amount} inches"}
  yd: "{amount} yd"
  g: "{amount} g"
  kg: "{amount} kg"
  lb: "{amount} lb"
  min: "{amount} min"
  cups: {one: "{amount} cup", other: "{amount} cups"}
  points: "{amount} points"
  jumps: "{amount} skips"
  goals: "{amount} goals"
  pupils: "{amount} pupils"
# A frame words the questions of some settings. Where it has no wording of its own, that of `any` is used.
frame:
  any:
    item: "{a}"
    scale: Number
    worth: "{count}"
    whole: "Total: {total}"
    group: Group {number}
    value: What is the number for {a}?
    most: Which has the greatest number?
    least: Which has the smallest number?
    when: Which has the number {amount}?
    more: How many more is {a} than {b}?
    both: How many are {a} and {b} together?
    total: What is the total?
    range: What is the difference between the highest and the lowest value?
    climb: What is the greatest rise from one point to the next?
    cell: What is the number for {a} in {row}?
    gap: For {a}, how many more are in {row} than in {other}?
    row: What is the total for {row}?
    percent: What percentage is {a}?
    percents: What percentage are {a} and {b} together?
    lead: What is the difference between the percentages for {a} and {b}?
    times: How many times as many is {a} as {b}?
    number: How many {things} does the chart show altogether?
    excess: How many more {things} are at {a} than at {b}?
    class_excess: How many more values are in the group {a} than in the group {b}?
    ends: What is the sum of the highest and the lowest value?
    product: What is the sum of all the values at {a}?
    sum: What is the sum of all the values?
    mean: What is the mean?
    median: What is the median?
    mode: What is the mode?
    iqr: What is the interquartile range?
    highest: What is the highest value?
    lowest: What is the lowest value?
    share: What percentage of the values are less than {a}?
  things:
    scale: How many
    value: How many {a} ?
    most: Circle the one with the most.
    least: Circle the one with the fewest.
    more: How many more {a} than {b} ?
    both: How many {a} and {b} together?
    total: How many altogether?
  votes:
    scale: Number of children
    worth: {one: 1 child, other: "{count} children"}
    whole: "{total} children were asked."
    group: Class {number}
    value: How many children chose {a}?
    most: Which did the most children choose?
    least: Which did the fewest children choose?
    more: How many more children chose {a} than {b}?
    both: How many children chose {a} or {b}?
    total: How many children were asked altogether?
    cell: How many children in {row} chose {a}?
    gap: How many more children chose {a} in {row} than in {other}?
    row: How many children in {row} were asked?
    percent: What percentage of the children chose {a}?
    percents: What percentage of the children chose {a} or {b}?
    lead: What is the difference between the percentages who chose {a} and {b}?
    times: How many times as many children chose {a} as chose {b}?
  seen:
    scale: Number of birds
    worth: {one: 1 bird, other: "{count} birds"}
    value: How many {a} were seen?
    most: Which birds were seen the most?
    least: Which birds were seen the least?
    more: How many more {a} than {b} were seen?
    both: How many {a} and {b} were seen altogether?
    total: How many birds were seen altogether?
  passed:
    scale: Number of vehicles
    worth: {one: 1 vehicle, other: "{count} vehicles"}
    value: How many {a} went past?
    most: Which vehicles went past most often?
    least: Which vehicles went past least often?
    more: How many more {a} than {b} went past?
    both: How many {a} and {b} went past altogether?
    total: How many vehicles went past altogether?
  sold:
    scale: Number sold
    worth: "{count} sold"
    value: How many {a} were sold?
    most: Which sold the most?
    least: Which sold the least?
    more: How many more {a} than {b} were sold?
    both: How many {a} and {b} were sold altogether?
    total: How many things were sold altogether?
  borrowed:
    scale: Number of books
    worth: {one: 1 book, other: "{count} books"}
    value: How many books were borrowed on {a}?
    most: On which day were the most books borrowed?
    least: On which day were the fewest books borrowed?
    more: How many more books were borrowed on {a} than on {b}?
    both: How many books were borrowed on {a} and {b} together?
    total: How many books were borrowed altogether?
  weather:
    scale: Temperature ({unit})
    value: What was the temperature at {a}?
    most: At what time was it warmest?
    when: Which reading was {amount}? Write its time.
    more: How much warmer was it at {a} than at {b}?
    range: What is the difference between the highest and the lowest temperature?
    climb: What was the greatest rise from one reading to the next?
  plant:
    item: "Week {a}"
    scale: Height ({unit})
    value: How tall was the sunflower in week {a}?
    when: In which week was it {amount} tall?
    more: How much did it grow from week {b} to week {a}?
    range: How much did it grow from the first measurement to the last?
    climb: What is the most that it grew in one week?
  puppy:
    item: "Month {a}"
    scale: Weight ({unit})
    value: How much did the puppy weigh in month {a}?
    when: In which month did it weigh {amount}?
    more: How much weight did it gain from month {b} to month {a}?
    range: How much weight did it gain from the first weighing to the last?
    climb: What is the most that it gained in one month?
  camp:
    scale: Number of guests
    value: How many guests came in {a}?
    most: In which month did the most guests come?
    when: In which month did {amount} guests come?
    more: How many more guests came in {a} than in {b}?
    range: How many more came in the busiest month than in the quietest?
    climb: What was the greatest rise from one month to the next?
  lengths:
    scale: Length ({unit})
    number: How many {things} were measured?
    excess: How many more {things} are {a} long than {b} long?
    range: How much longer is the longest than the shortest?
    ends: How long are one of the longest and one of the shortest, end to end?
    product: What is the total length of the {things} that are {a} long?
    sum: What is the total length of all the {things}?
  jars:
    scale: Water ({unit})
    excess: How many more jars hold {a} than hold {b}?
    range: How much more is in the fullest jar than in the emptiest?
    ends: How much is in one of the fullest jars and one of the emptiest together?
    product: How much water is in all the jars that hold {a}?
    sum: How much water is there altogether?
    mean: If all the water is shared equally, how much is in each jar?
  results:
    range: What is the range?
    class_excess: How many more {things} are in the group {a} than in the group {b}?
setting:
  own: {things: values, single: 1 value, how_many: "How many values are {amount}?"}
  animals: {title: Animals we saw, axis: Animal}
  food: {title: Our picnic, axis: Food}
  toys: {title: Our toys, axis: Toy}
  garden: {title: In the park, axis: We saw}
  fruit: {title: Our favourite fruit, axis: Fruit}
  pets: {title: Our favourite pets, axis: Pet}
  sports: {title: Our favourite sports, axis: Sport}
  colours: {title: Our favourite colours, axis: Colour}
  subjects: {title: Our favourite subjects, axis: Subject}
  drinks: {title: Our favourite drinks, axis: Drink}
  birds: {title: Birds seen in the park, axis: Bird}
  traffic: {title: Traffic past the school, axis: Vehicle}
  bakery: {title: Sales at the bakery, axis: Food}
  library: {title: Books borrowed from the library, axis: Day}
  weather: {title: Temperature during one day, axis: Time}
  sunflower: {title: Height of a sunflower, axis: Week}
  puppy: {title: Weight of a puppy, axis: Month}
  campsite: {title: Guests at a campsite, axis: Month}
  pencils: {title: Lengths of pencils, things: pencils, single: 1 pencil, how_many: "How many pencils are {amount} long?"}
  ribbons: {title: Lengths of ribbons, things: ribbons, single: 1 ribbon, how_many: "How many ribbons are {amount} long?"}
  carrots: {title: Lengths of carrots, things: carrots, single: 1 carrot, how_many: "How many carrots are {amount} long?"}
  feathers: {title: Lengths of feathers, things: feathers, single: 1 feather, how_many: "How many feathers are {amount} long?"}
  jars: {title: Water in jars, things: jars, single: 1 jar, how_many: "How many jars hold {amount}?"}
  throws:
    title: Ball throws
    scale: Distance
    axis: Number of children
    things: children
    single: 1 child
    how_many: How many children threw {amount}?
  reading:
    title: Time spent reading
    scale: Time
    axis: Number of children
    things: children
    single: 1 child
    how_many: How many children read for {amount}?
  journeys:
    title: Time to get to school
    scale: Time
    axis: Number of children
    things: children
    single: 1 child
    how_many: How many children took {amount}?
  quiz:
    title: Quiz scores
    scale: Score
    axis: Number of children
    things: children
    single: 1 child
    how_many: How many children scored {amount}?
  skipping:
    title: Skips in one minute
    scale: Skips
    axis: Number of children
    things: children
    single: 1 child
    how_many: How many children did {amount}?
  eggs:
    title: Weights of eggs
    scale: Weight
    axis: Number of eggs
    things: eggs
    single: 1 egg
    how_many: How many eggs weigh {amount}?
  goals: {title: Goals in each match}
  absences: {title: Pupils absent each day}
why:
  scale: Each line of the scale is {step} more than the last.
  picture: Each picture stands for {step}.
  half_picture: A whole circle stands for {step}, and half a circle for {half}.
  tally: Each full bundle is 5. Count in fives, then count on.
  two-way: Look where the row and the column meet.
  pie: The whole circle is 100%, and each mark on its edge is 5%.
  line-plot: Each mark stands for one value.
  histogram: The height of a bar tells how many are in its group.
  most: "The greatest number is {value}: {item}."
  least: "The smallest number is {value}: {item}."
  when: "Go across from {value} to the point, then down: {item}."
  part: "{percent}% of {total} = {result}"
  step: "{subject}: {calculation}"
  in_order: "Put the values in order: {values}."
  five: "Take the ends, the middle, and the middle of each half: {values}."
  cross_off: "Cross off each one as you count it: {counts}. That makes {total} altogether."
  one_each: "Show these numbers in turn: {counts}."
  pictures: "Divide each number by {step} to find how many circles: {counts}."
  lines: "Divide each number by {step} to find how many lines from 0: {counts}."
rule:
  mean: Add the values, and divide by how many there are.
  median: Put the values in order, and find the middle.
  mode: The mode is the value that comes most often.
  range: Take the lowest value from the highest.
  iqr: Find the median of each half, and subtract.
  mad: Find the mean. Then find the mean of the distances from it.
  missing: The mean times the number of values is their total.
  summary: The mean is a centre. The range is a spread.
item:
  rabbit: rabbit
  cat: cat
  frog: frog
  pig: pig
  duck: duck
  turtle: turtle
  apple: apple
  strawberry: strawberry
  carrot: carrot
  cupcake: cupcake
  egg: egg
  car: car
  boat: boat
  rocket: rocket
  balloon: balloon
  bell: bell
  butterfly: butterfly
  ladybird: ladybird
  tulip: tulip
  tree: tree
  chick: chick
  apples: apples
  bananas: bananas
  grapes: grapes
  peaches: peaches
  oranges: oranges
  cherries: cherries
  dogs: dogs
  cats: cats
  rabbits: rabbits
  hamsters: hamsters
  fish: fish
  football: football
  swimming: swimming
  tennis: tennis
  basketball: basketball
  dancing: dancing
  red: red
  blue: blue
  green: green
  yellow: yellow
  purple: purple
  pink: pink
  maths: maths
  art: art
  music: music
  reading: reading
  sport: PE
  milk: milk
  water: water
  juice: juice
  tea: tea
  cocoa: cocoa
  sparrows: sparrows
  crows: crows
  pigeons: pigeons
  ducks: ducks
  swallows: swallows
  vans: vans
  buses: buses
  lorries: lorries
  taxis: taxis
  bicycles: bicycles
  rolls: rolls
  muffins: muffins
  doughnuts: doughnuts
  cakes: cakes
  cookies: cookies
  monday: Monday
  tuesday: Tuesday
  wednesday: Wednesday
  thursday: Thursday
  friday: Friday
  8am: 8 am
  10am: 10 am
  noon: noon
  2pm: 2 pm
  4pm: 4 pm
  6pm: 6 pm
  march: March
  april: April
  may: May
  june: June
  july: July
  august: August
step:
  total: All together
  range: Highest minus lowest
  climb: Where the line is steepest
  cell: In the table
  gap: In its column
  column: Down the column
  row: Along the row
  missing: From the total of its column
  count: The marks above it
  class: The height of its bar
  excess: Count both
  from: From there to the right
  under: To the left of it
  number: Count them all
  ends: Highest plus lowest
  product: How many, times the value
  sum: Add up each column
  mean: Add up each column, then share
  median: The middle
  mode: The tallest column
  iqr: The length of the box
  highest: The right end
  lowest: The left end
skill:
  read:
    tally-read-off: tally, reading off
    tally-compare: tally, comparing
    tally-total: tally, totals
    picture-read-off: pictures, reading off
    picture-compare: pictures, comparing
    picture-total: pictures, totals
    picture-between-ticks: pictures, between the numbers
    bar-read-off: bars, reading off
    bar-compare: bars, comparing
    bar-total: bars, totals
    bar-between-ticks: bars, between the numbers
    line-read-off: line graph, reading off
    line-compare: line graph, comparing
    line-total: line graph, totals
    line-between-ticks: line graph, between the numbers
    two-way-read-off: two-way table, reading off
    two-way-compare: two-way table, comparing
    two-way-total: two-way table, totals
    two-way-calculate: two-way table, calculating
    pie-read-off: pie chart, reading off
    pie-compare: pie chart, comparing
    pie-total: pie chart, totals
    pie-calculate: pie chart, calculating
    line-plot-read-off: line plot, reading off
    line-plot-compare: line plot, comparing
    line-plot-total: line plot, totals
    line-plot-calculate: line plot, calculating
    histogram-read-off: histogram, reading off
    histogram-compare: histogram, comparing
    histogram-total: histogram, totals
    histogram-calculate: histogram, calculating
    box-plot-read-off: box plot, reading off
    box-plot-compare: box plot, comparing
    box-plot-total: box plot, totals
  draw:
    sort: sorting pictures
    tally: tally
    picture-ones: pictures, in ones
    picture-scaled: pictures, with a scale
    picture-between-ticks: pictures, between the numbers
    bar-ones: bars, in ones
    bar-scaled: bars, with a scale
    bar-between-ticks: bars, between the numbers
    line-ones: line graph, in ones
    line-scaled: line graph, with a scale
    line-between-ticks: line graph, between the numbers
    line-plot-ones: line plot, in ones
    line-plot-scaled: line plot, with a scale
    histogram: histogram
    box-plot: box plot
  average:
    mean: mean
    median: median
    mode: mode
    range: range
    iqr: interquartile range
    mad: mean absolute deviation
    summary: mean against range
    decimal-mean: a decimal mean
    mean-with-zero: a mean with a 0
    median-of-two: two middle values
    missing-value: a missing value
task_name: {read: Read a chart, draw: Draw a chart, average: "Mean, median, mode and range"}
level_help:
  starter: read off a value; sort and count pictures
  easy: compare; draw on a scale of ones; a whole mean
  medium: find totals; draw on a scale with steps; a decimal mean
  hard: values between the numbers of the scale; box plots; a missing value
  expert: interquartile range and mean absolute deviation
option: {kind: Kind of chart, step: Step of the scale, measure: What to find}
choice:
  kind:
    sort: sorting pictures
    tally: tally
    picture: pictures
    bar: bars
    line: line graph
    two-way: two-way table
    pie: pie chart
    line-plot: line plot
    histogram: histogram
    box-plot: box plot
  measure:
    mean: mean
    median: median
    mode: mode
    range: range
    iqr: interquartile range
    mad: mean absolute deviation
    summary: mean against range
message:
  odd_kind:
    - this task has no chart of the kind `{value}`
    - "Change the task, or choose from: {choices}."
  odd_step:
    - a chart of the kind `{kind}` cannot have this step
    - Use 1, 1/2, 1/4 or 1/8 for a line plot, and a whole number for other scales. Tallies, sorting, tables and pie charts have no step.
  odd_setting:
    - this setting has no chart of the kind `{kind}`
    - "Set `setting` to one of: {choices}."
  odd_names:
    - a chart needs from 2 to {limit} different names, with one value for each, or two in a two-way table
    - Type it like `kind=bar names=Red,Blue,Green values=6,9,4`.
  not_whole:
    - only a line plot can show numbers that are not whole
    - Use whole numbers, or `kind=line-plot`.
  off_scale:
    - a value cannot be read exactly from a scale in steps of {step}
    - Change `step`, or use values that lie on the scale.
  too_high:
    - "{value} is more than this chart can show, which is {limit}"
    - Lower the value, raise `step`, or choose another kind of chart.
  too_wide:
    - the values need more than {limit} numbers along the axis
    - Raise `step`, or use values that lie closer together.
  too_many_alike:
    - more than {limit} values fall in one place
    - Use fewer values, or a smaller `step`.
  too_few:
    - there must be at least {least} values
    - Add values, with commas between them.
  odd_shares:
    - a pie chart is marked every 5%, and a share is not a multiple of that
    - Use values such as 20,10,6,4, where each is 5%, 10%, 15% and so on of the total.
  unused:
    - "`{name}` has no meaning with `{kind}`"
    - Remove `{name}`.
  odd_ask:
    - "`{value}` is not a question for this kind of chart"
    - "Choose from: {choices}. Items and rows are numbered from 1, and a place is a number on the axis."
  not_shown:
    - "`{value}` names something twice, or something that the chart does not have"
    - Number items and rows from 1, and use numbers that are on the axis.
  tie:
    - "`{value}` has several answers, because values are equal"
    - Change a value, or ask something else.
  reversed:
    - "`{value}` would have an answer below 0"
    - Name the greater one first, or ask something else.
  hidden_twice:
    - two numbers are missing from one column
    - Use `missing` once at most in each column.
  nothing_to_ask:
    - no three questions with different answers were found for this chart
    - Name the questions with `ask`, such as `ask=value:1,total`.
  no_mode:
    - no one value comes most often, so there is not one mode
    - Repeat one value, or find something else.
  no_fractions:
    - averages are found of whole numbers and decimals only
    - Write the fractions as decimals.
  mean_too_low:
    - the missing value would be below 0 for a mean of {value}
    - Raise `mean`, or lower a value.
