# England, after the national curriculum. Grade 1 is Year 1, and k is Reception. __init__.py explains each key.
language: en
papers: []
spelling: gb
notation:
  point: "."
  thousands: ","
  grouped_from: 4
  times: ×
  divide: ÷
  rounds_to: →
  clock_hours: 12
  week_starts: monday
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
money: {whole: £, part: p, coins: [1, 2, 5, 10, 20, 50, 100, 200], notes: [500, 1000, 2000]}
units: {cm: 2, m: 2, g: 2, kg: 2, ml: 2, l: 2, mm: 3, km: 4, in: 5, lb: 5, mile: 6}
largest_number: {0: 20, 1: 100, 2: 100, 3: 1_000, 4: 10_000, 5: 1_000_000, 6: 10_000_000}
decimal_places: {0: 0, 1: 0, 2: 0, 3: 1, 4: 2, 5: 3, 6: 3}
taught:
  whole_hours: 1
  half_hours: 1
  five_minutes: 2
  minutes: 3
  day_of_24_hours: 3
  elapsed_time: 3
  calendars: 1
  rounding: 4
  rounding_decimals: 4
  leading_digits: null
  estimating_products: 5
