name: Factors and multiples
summary: List factors and multiples, tell odd from even, find primes, and find common factors and multiples.
title: {factors: Factors, multiples: Multiples, parity: "Odd or even?", primes: Prime numbers, gcd: Highest common factor, lcm: Lowest common multiple}
task:
  factors: Write all the factors of each number in order. Look for pairs.
  multiples: Write the first four multiples in order.
  parity: Is it odd or even? Circle the word.
  primes: Write each number as a product of primes, smallest first. A factor tree will help.
  gcd: Find the highest common factor (HCF) of the numbers.
  lcm: Find the lowest common multiple (LCM) of the numbers.
common_factors: Write all the common factors of the two numbers in order.
any_factors: Write all the factors in order. For two numbers, write their common factors.
common_multiples: Write the first three common multiples of the two numbers.
any_multiples: Write the first multiples in order. For two numbers, write their common multiples.
number_or_result: Is it odd or even? Circle the word. For a calculation, think about its answer.
prime_or_not: Is the number prime or composite? Circle the word.
any_primes: Write the number as a product of primes, or circle the right word.
and: "{first} and {last}"
group: "{first} and {last}"
count: {one: (1 factor), other: "({count} factors)"}
multiples_of: Multiples of {number}
after: "{multiples} after {number}"
label: {gcd: HCF, lcm: LCM}
value: {even: even, odd: odd, prime: prime, composite: composite}
why:
  pairs: "Try 1, 2, 3 and so on: {list}."
  pairs_meet: After that the pairs only repeat.
  square: "{root} pairs with itself, so write it once."
  factors: "Factors of {number}: {list}."
  in_both: Write those that are in both lists.
  greatest: The highest that also divides {others} is {number}.
  multiples: "Multiples of {number}: {list}."
  least: The first that is also a multiple of {others} is {number}.
  by_primes: "Take each prime as often as any one number has it: {product}."
  least_common: The lowest common multiple is {number}.
  first: The first is {product}.
  first_after: The first after {number} is {product}.
  count_on: Add {step} each time.
  pairs_even: Every one has a partner, so it is even.
  pairs_odd: One has no partner, so it is odd.
  digit_even: The last digit, {digit}, is even.
  digit_odd: The last digit, {digit}, is odd.
  no_divisor: It cannot be divided exactly by {list}.
  prime: Its only factors are 1 and {number}.
  composite: "{product}, so it is not prime."
  split: "Divide by the smallest prime each time:"
skill:
  factors: {prime: a prime, square: a square number, few: few pairs, many: many pairs, common: common factors}
  multiples: {tables: in the times tables, past-the-tables: past the times tables, from-any-number: from any number, common: common multiples}
  parity: {pairs: making pairs, last-digit: the last digit, zero: ending in 0, misleading-digit: the first digit misleads, sum: a sum, product: a product}
  primes: {prime: a prime, composite: a composite number, few-primes: a few primes, repeated-primes: many small primes, larger-primes: a prime from 7 up}
  gcd: {one-divides: one divides the other, no-common-factor: only 1 in common, one-prime: one prime in common, several-primes: several primes in common, three-numbers: three numbers}
  lcm: {one-divides: one divides the other, no-common-factor: the product, shared-factor: less than the product, three-numbers: three numbers}
task_name: {factors: List the factors, multiples: List multiples, parity: Odd or even, primes: Primes and prime factors, gcd: Highest common factor, lcm: Lowest common multiple}
level_help:
  starter: a box for each factor; pictures in pairs
  easy: within the times tables; small pairs of numbers
  medium: past the times tables; a first digit that misleads
  hard: many factors; multiples from any number; sums and products; several common factors
  expert: three numbers
option: {max: Largest number, common: Common to two numbers, of: Multiples of, classify: Prime or composite, working: Lines for working}
message:
  how_many:
    - this task takes {least} or {most} numbers
    - Type it like `{example}`.
  one_number:
    - this task takes one number
    - Type it like `{example}`, and each problem on its own.
  too_many_boxes:
    - there are more than {limit} factors, which is too many for a box each
    - Leave out `boxes`, or choose another number.
  too_many_pictures:
    - pictures show one number from 1 to {limit}
    - Leave out `pictures`, or choose such a number.
  odd_calculation:
    - a calculation needs both `operation` and `other`
    - Type it like `number=13 operation=+ other=8`.
  one_is_neither:
    - 1 is neither prime nor a product of primes
    - Use a number from 2 up.
