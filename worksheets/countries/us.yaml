# The United States, after the Common Core. __init__.py explains each key.
language: en
papers: [letter, legal]
spelling: us
notation:
  point: "."
  thousands: ","
  grouped_from: 4
  times: ×
  divide: ÷
  rounds_to: →
  clock_hours: 12
  week_starts: sunday
methods:
  sum_carries: above
  signs: last
  subtraction: regroup
  multiplication: stacked
  product_carries: above
  division: bracket
  working: full
  table_first: false
header: {fields: [name, date, score], boxed: false}
money: {whole: $, part: ¢, coins: [1, 5, 10, 25], notes: [100, 500, 1000, 2000]}
units: {in: 2, ft: 2, cm: 2, m: 2, g: 3, kg: 3, L: 3, mL: 4, km: 4, yd: 4, oz: 4, lb: 4, mm: 5}
largest_number: {0: 20, 1: 120, 2: 1_000, 3: 1_000, 4: 1_000_000, 5: 1_000_000, 6: 1_000_000}
decimal_places: {0: 0, 1: 0, 2: 0, 3: 0, 4: 2, 5: 3, 6: 3}
taught:
  whole_hours: 1
  half_hours: 1
  five_minutes: 2
  minutes: 3
  day_of_24_hours: null
  elapsed_time: 3
  calendars: 1
  rounding: 3
  rounding_decimals: 5
  leading_digits: null
  estimating_products: 4
