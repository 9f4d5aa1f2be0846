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
  remainder: R
  clock_hours: 12
  week_starts: sunday
methods:
  sum_carries: above
  signs: last
  subtraction: regroup
  borrowed_ten: rewritten
  multiplication: stacked
  product_carries: above
  division: bracket
  working: full
  table_first: false
  last_factor: 10
  young_sums: 1000
  bridging: to-ten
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
  counting_objects: 0
  ordinals: 0
  picture_sums: 0
  equal_groups: 2
  number_bonds: 0
  bonds_with_signs: 0
  teen_numbers: 0
  bridging_ten: 1
  fact_families: 1
  doubles_and_halves: 1
  times_tables: 3
  tens_and_ones: 1
  hundreds: 2
  thousands: 4
  myriads: null
  expanded_form: 2
  number_words: 2
  scaling_by_ten: 4
  scaling_decimals: 5
  roman_numerals: null
  comparing_numbers: 0
  comparison_signs: 1
  counting_back: 1
  skip_counting: 2
  large_steps: 2
  hundred_chart: 1
  rules_in_tables: 4
  growing_patterns: 4
  number_lines: 2
  decimals: 4
  negatives: 6
  parity: 2
  factors_and_multiples: 4
  primes: 4
  prime_factors: 6
  common_factors: 6
  common_multiples: 6
  balanced_equations: 1
  order_of_operations: 5
  powers: 6
  letters: 6
  halves_and_quarters: 1
  thirds: 2
  fractions: 3
  fractions_of_amounts: 4
  equivalent_fractions: 3
  mixed_numbers: 4
  reducing: null
  common_denominators: 4
  fractions_as_decimals: 4
  fractions_with_decimals: 6
  percent: 6
  percent_of_amounts: 6
  percent_backwards: 6
  percent_change: null
  wari_and_bu: null
  ratios: 6
  unit_rates: 6
  speed: 6
  direct_proportion: 6
  inverse_proportion: null
counting:
  numerals: plain
  twenty_frame: frames
  taking_away: to-ten
