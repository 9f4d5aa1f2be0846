# American spelling, where it differs from en.yaml.
mixed_title: Math puzzles
lowest_terms: Write fractions in lowest terms.
book: {title: My math book}
report:
  missed: {one: "{missed} of {total} missed, by 1 student", other: "{missed} of {total} missed, by {count} students"}
  pupils: Students by skill
  pupils_note: 3/4 means 3 of 4 missed. A dash means that the student had no such problem.
  groups_note: Students who missed at least two of a skill's problems, and at least half. So few problems give a hint, not a proof.
