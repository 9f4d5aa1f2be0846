mixed_title: Maths puzzles
field: {name: Name, date: Date, class: Class, number: "No.", time: min|sec, score: "/ {count}"}
answers: Answers
example: Example
day: Day {day}
sheet: sheet {number}
seed: seed {seed}
version: version {version}
key_note: Answers are bold and underlined, ringed or drawn in.
lowest_terms: Write fractions in their simplest form.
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
review: Practice for you
moved: "{was} → {now}, after {right} of {total} right"
in_section: "section {number}: {text}"
skill_name: "{title}: {skill}"
report:
  title: Report
  count: {marked: "{count} marked", absent: "{count} absent", unmarked: "{count} not marked"}
  state: {absent: absent, unmarked: not marked}
  skills: Missed most
  none_missed: No problem was missed.
  missed: {one: "{missed} of {total} missed, by 1 pupil", other: "{missed} of {total} missed, by {count} pupils"}
  where: For example, sheet {sheet}, problem {number}
  pupils: Pupils by skill
  pupils_note: 3/4 means 3 of 4 missed. A dash means that the pupil had no such problem.
  all: All
  groups: Groups
  groups_note: Pupils who missed at least two of a skill's problems, and at least half. So few problems give a hint, not a proof.
  more_groups: {one: 1 more group has no room here., other: "{count} more groups have no room here."}
  no_groups: Nobody missed that many.
  comma: ", "
of_task: "{title} ({task})"
