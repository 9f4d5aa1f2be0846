name: Measures
summary: Convert, add, compare and estimate measures, use a ruler, and read scales.
title:
  convert: Converting units
  ruler: Measuring lengths
  compare: Comparing
  scale: Reading scales
  unit: Sensible measures
  add: Adding and subtracting measures
  sign: Comparing measures
  order: Ordering lengths
  informal: How long is it?
  draw: Drawing lines
  difference: How much longer?
  twice: One length, two units
task:
  convert: Write the missing numbers.
  ruler: How long is each one? Use a ruler.
  compare: Circle one.
  scale: Read each scale. Write the measurement.
  unit: Circle the measure that makes sense.
  add: Add or subtract.
  sign: Write <, > or = in each box.
  order: Write 1, 2 and 3 to put them in order.
  informal: How long is each one? Count.
  draw: Use your ruler. Start at the mark, and draw a line of each length.
  difference: Measure both with your ruler. Subtract to find how much longer one is.
  twice: Measure each one with your ruler. Write its length in two ways.
amount: "{number} {unit}"
list_comma: ", "
symbol:
  s: s
  min: min
  h: h
  day: {one: day, other: days}
  mile: {one: mile, other: miles}
  cup: {one: cup, other: cups}
ask:
  long: {more: "Which is longer?", less: "Which is shorter?"}
  tall: {more: "Which is taller?", less: "Which is shorter?"}
  heavy: {more: "Which is heavier?", less: "Which is lighter?"}
  full: {more: "Which holds more?", less: "Which holds less?"}
  large: {more: "Which covers more?", less: "Which covers less?"}
begin: {longest: Longest first, shortest: Shortest first}
pieces: {cube: □ cubes, clip: □ paper clips}
about: about
needed: {more: "Circle which it took more of:", fewer: "Circle which it took fewer of:"}
value: {first: the first, second: the second}
thing:
  ant: the length of an ant
  ladybird: the length of a ladybird
  coin: the thickness of a coin
  clip: the length of a paper clip
  key: the length of a key
  crayon: the length of a crayon
  pencil: the length of a new pencil
  shoe: the length of a child's shoe
  carrot: the length of a carrot
  chair: the height of a chair
  door: the height of a door
  bed: the length of a bed
  car: the length of a car
  giraffe: the height of a giraffe
  bus: the length of a bus
  pool: the length of a swimming pool
  walk: how far you walk in an hour
  train: how far a train goes in an hour
  strawberry: the mass of a strawberry
  egg: the mass of a hen's egg
  apple: the mass of an apple
  ball: the mass of a football
  baby: the mass of a newborn baby
  cat: the mass of a cat
  bicycle: the mass of a bicycle
  cow: the mass of a cow
  elephant: the mass of an elephant
  lorry: the mass of a lorry
  spoon: the water in a full teaspoon
  glass: the water in a full glass
  carton: the juice in a small carton
  bowl: the soup in a full bowl
  teapot: the tea in a full teapot
  bucket: the water in a full bucket
  bath: the water in a full bath
  clap: the time to clap twice
  sprint: the time to run across a playground
  teeth: the time to brush your teeth
  song: the time to sing a song
  lunch: the time to eat lunch
  film: the time to watch a film
  sleep: a night's sleep
like:
  mm: A fingernail is less than 1 mm thick.
  cm: A finger is about 1 cm wide.
  m: A very long stride is about 1 m.
  km: You walk 1 km in about 15 minutes.
  in: Two fingers are about 1 inch wide.
  ft: A long school ruler is 1 foot long.
  yd: A very long stride is about 1 yard.
  mile: You walk 1 mile in about 20 minutes.
  g: A paper clip weighs about 1 g.
  kg: A litre of water weighs 1 kg.
  t: A small car weighs about 1 t.
  oz: A slice of bread weighs about 1 ounce.
  lb: A loaf of bread weighs about 1 pound.
  mL: About 20 drops make 1 millilitre.
  dL: Half a glass is about 1 decilitre.
  L: A large carton of juice holds 1 litre.
  cup: A small carton of milk holds 1 cup.
  pt: Two glasses hold about 1 pint.
  qt: Four glasses hold about 1 quart.
  gal: A large jug of milk holds 1 gallon.
  s: A clock ticks once in 1 second.
  min: Counting slowly to 60 takes about 1 minute.
  h: A long lesson takes 1 hour.
  day: From one morning to the next is 1 day.
why:
  equal: "{left} = {right}"
  times: "{count} × {each} = {result}"
  join: "{first} + {second} = {result}"
  minus: "{first} − {second} = {result}"
  split: "{total} = {first} + {second} = {result}"
  divide: "{total} ÷ {each} = {count}, so it is {result}."
  like_units: Work with the numbers that have the same unit.
  lined_up: They start at the same line, so look at the other ends.
  squares: "Count the squares: {counts}."
  begin: {longest: Write 1 by the longest., shortest: Write 1 by the shortest.}
  pieces: Count from one end of it to the other. There are {count}.
  picture:
    length: They start at the same line. The longer one reaches further.
    height: They stand on the same line. The taller one reaches higher.
    balance: The heavier side goes down, and the lighter side goes up.
    glasses: They are equally wide, so the taller one holds more.
    squares: One is {first} squares long, and the other is {second}.
    cups: One fills {first} cups, and the other fills {second}.
    tiles: One covers {first} squares, and the other covers {second}.
  own_ruler: Put the ruler's 0 at one end.
  draw: Put the ruler's 0 on the mark.
  on_mark: "The end is at {whole}, so it is {length}."
  past_mark:
    cm: "The end is {marks} mm past {whole}, so it is {length}."
    in: "The end is {marks}/4 inch past {whole}, so it is {length}."
  from_mark: "It does not start at 0. {end} − {start} = {length}"
  measured: They measure {first} and {second}.
  smaller_unit: It is about {first}, or {second}. A centimetre is smaller than an inch, so you need more centimetres.
  litres: "Full boxes of {each}: {count}."
  cups: "Small boxes of {each}: {count}. That makes {result}."
  boxes: "Each mark is {each}, and the water reaches mark {count}. That makes {result}."
  on_number: "It is on a numbered mark: {result}."
  one_mark: "{parts} spaces make {step}, so each is {each}."
  marks_past:
    one: "1 space past {before} is {result}."
    other: "{count} spaces past {before} is {result}."
  too_much: "{amount} is far too much."
  too_little: "{amount} is far too little."
skill:
  convert:
    to-smaller: to a smaller unit
    from-two-units: from two units
    to-larger: to a larger unit
    to-two-units: to two units
    decimals: parts of a unit
    time: units of time
    area: units of area
    volume: units of volume
  ruler: &lengths
    whole-cm: whole centimetres
    whole-in: whole inches
    fine-cm: millimetres
    fine-in: half and quarter inches
    not-from-zero: not starting at 0
  draw: *lengths
  compare:
    length: longer or shorter
    height: taller or shorter
    balance: heavier or lighter
    glasses: holds more or less
    squares: length in squares
    cups: capacity in cups
    tiles: area in squares
  scale: {dial: a dial, jug: a jug, thermometer: a thermometer, litre-boxes: boxes of 1 L and 1 dL}
  unit: {length: length, mass: mass, capacity: capacity, time: time}
  add: {like-units: unit by unit, carry: making a larger unit, borrow: breaking a larger unit}
  sign: {whole-units: whole units, two-units: two units, decimals: decimals}
  order: {lined-up: lined up, by-squares: by counting squares}
  informal: {count-all: counting all, stop-at-the-end: stopping at the end, find-the-start: finding the start}
  difference: {whole-units: whole units, fine-marks: parts of a unit}
  twice: {inches-and-cm: in and cm, cm-and-mm: cm and mm}
task_name:
  convert: Convert units
  ruler: Measure with a ruler
  compare: Compare in pictures
  scale: Read a scale
  unit: Choose a sensible measure
  add: Add and subtract measures
  sign: Compare with <, > and =
  order: Order three lengths
  informal: Measure in cubes and clips
  draw: Draw a length
  difference: Measure a difference
  twice: Measure in two units
level_help:
  starter: to a smaller unit; a printed ruler; a numbered mark
  easy: from two units; the child's own ruler; marks in ones, tens or hundreds
  medium: to a larger unit; millimetres and quarter inches; marks in twos and fives
  hard: decimals; carrying between units; fine marks on the child's own ruler
option: {quantity: What is measured, units: Units, system: System of units, operation: Operation, longest: Longest length}
choice:
  quantity: {length: length, mass: mass, capacity: capacity, time: time, area: area, volume: volume, temperature: temperature}
  system: {metric: metric, customary: US customary}
message:
  not_an_amount:
    - '"{value}" is not an amount'
    - Write a number above 0 with its unit, like `1.5 km`, or two whole numbers with theirs, like `2 L 3 dL`.
  too_fine:
    - "{value} is too fine for a measure"
    - Use at most three decimal places, or a denominator up to 10.
  unlike_units:
    - "{first} and {second} cannot be converted into each other here"
    - Use units of one kind, and all metric or all customary.
  no_temperatures:
    - temperatures are only read from a thermometer
    - Choose the task `scale`, or another unit.
  larger_first:
    - "{first} is not a larger unit than {second}"
    - Write the larger unit first.
  same_unit:
    - both sides have the same units, so there is nothing to convert
    - Change the unit after the blank.
  nothing_left:
    - nothing is left when {right} is taken from {left}
    - Put the larger amount first.
  no_units:
    - the task `{task}` has no units that fit these settings
    - "Change `quantity`, `units`, `system` or the task. It can use: {known}."
  no_picture:
    - the task `compare` has no pictures of this quantity
    - "Use the task `sign`, or choose from: {known}."
  not_two:
    - these two sizes cannot be compared in this picture
    - Use two different numbers from {low} to {high}.
  not_three:
    - ordering needs three different lengths, each with a start
    - Type it like `lengths=4,9,6` or `lengths=4,9,6 starts=2,0,1`.
  past_the_end:
    - this takes {needed} places, and the picture has {room}
    - Shorten it, or start further to the left.
  not_for_a_ruler:
    - "{value} cannot be measured with a school ruler"
    - Use whole millimetres or quarter inches, from 1 cm long, that end within 25 cm or 10 in.
  no_difference:
    - the two lengths must differ, and be in the same single unit
    - Type it like `top=9 cm bottom=4 cm`.
  between_marks:
    - "{value} mm is not close to both a whole inch and a whole centimetre"
    - Use a length such as 29, 51, 78 or 101, or leave out `ask`.
  odd_boxes:
    - these boxes show from 1 to {most} dL, and have no scale to set
    - Type it like `tool=cups value=23`.
  wrong_tool:
    - a {tool} does not show this scale in {unit}
    - Give a `unit` of mass for a dial, of capacity for a jug, or C or F for a thermometer. Only a thermometer has `low`.
  odd_scale:
    - this scale cannot be drawn clearly
    - Make `step` a multiple of `tick`, and `top` and `low` multiples of `step`, with 2 to {numbers} steps and at most {marks} marks.
  off_the_marks:
    - "{value} is not on a mark that can be read"
    - Use a multiple of {tick} from {low} to {high}.
  no_sensible_choice:
    - exactly one of two or three choices must be close to {usual}
    - Give one within {close} times of it, and others of the same kind that are at least {far} times too large or too small.
