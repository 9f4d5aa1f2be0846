# Japan, after the 2017 course of study. __init__.py explains each key.
language: ja
papers: []
spelling: us
notation:
  point: "."
  thousands: ""
  grouped_from: 4
  times: ×
  divide: ÷
  rounds_to: →
  clock_hours: 12
  week_starts: sunday
methods:
  sum_carries: above
  signs: last
  subtraction: ten-above
  multiplication: stacked
  product_carries: in-cell
  division: bracket
  working: brief
  table_first: true
header: {fields: [class, number, name, date, score], boxed: true}
money: {whole: 円, part: "", coins: [1, 5, 10, 50, 100, 500], notes: [1000, 5000, 10000]}
units: {mm: 2, cm: 2, m: 2, mL: 2, dL: 2, L: 2, km: 3, g: 3, kg: 3, t: 3}
largest_number: {0: 10, 1: 120, 2: 10_000, 3: 100_000_000, 4: 1_000_000_000_000, 5: 1_000_000_000_000, 6: 1_000_000_000_000}
decimal_places: {0: 0, 1: 0, 2: 0, 3: 1, 4: 3, 5: 3, 6: 3}
taught:
  whole_hours: 1
  half_hours: 1
  five_minutes: 1
  minutes: 1
  day_of_24_hours: 3
  elapsed_time: 2
  calendars: 2
  rounding: 4
  rounding_decimals: 5
  leading_digits: 4
  estimating_products: 4
