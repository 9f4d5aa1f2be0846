mixed_title: Maths puzzles
field: {name: Name, date: Date, class: Class, number: "No.", time: min|sec, score: "/ {count}"}
answers: Answers
example: Example
day: Day {day}
sheet: sheet {number}
seed: seed {seed}
version: version {version}
key_note: Answers are bold and underlined.
lowest_terms: Write fractions in lowest terms.
level: {starter: starter, easy: easy, medium: medium, hard: hard, expert: expert}
printer_check: {cm: "5 cm, if printed at 100%", in: "2 in, if printed at 100%"}
self_check:
  bank: Find each answer here and cross it out. One is left over.
  secret: Find each answer in the table. Write its letter above the problem's number.
same_answers: "The same answers on every sheet:"
book: {title: My maths book, contents: Contents, days: "Days {first}–{last}"}
strand:
  number: Number
  arithmetic: Arithmetic
  fractions: Fractions
  measures: Measures
  geometry: Geometry
  data: Data
  stories: Word problems
  puzzles: Puzzles
