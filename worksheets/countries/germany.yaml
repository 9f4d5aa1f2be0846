# Germany, mostly after Bavaria's LehrplanPLUS. __init__.py explains each key.
language: de
papers: []
spelling: gb
notation:
  point: ","
  thousands: "\u00a0"
  grouped_from: 5
  times: ·
  divide: ":"
  rounds_to: ≈
  clock_hours: 24
  week_starts: monday
methods:
  sum_carries: on-rule
  signs: each
  subtraction: add-on
  multiplication: in-line
  product_carries: unwritten
  division: in-line
  working: full
  table_first: false
header: {fields: [name, date, score], boxed: false}
money: {whole: €, part: ct, coins: [1, 2, 5, 10, 20, 50, 100, 200], notes: [500, 1000, 2000, 5000]}
units: {cm: 2, m: 2, mm: 3, km: 3, g: 3, kg: 3, ml: 4, l: 4}
largest_number: {0: 10, 1: 20, 2: 100, 3: 1_000, 4: 1_000_000, 5: 1_000_000, 6: 1_000_000}
decimal_places: {0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 3}
taught:
  whole_hours: 1
  half_hours: 2
  five_minutes: 2
  minutes: 3
  day_of_24_hours: 2
  elapsed_time: 2
  calendars: 2
  rounding: 3
  rounding_decimals: 6
  leading_digits: null
  estimating_products: 4
