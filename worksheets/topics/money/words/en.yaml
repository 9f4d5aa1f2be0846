name: Money
summary: Count coins and notes, pay a price and work out change, in $, £, ¥ or €.
title: {count: Counting money, pay: Paying, change: Giving change}
task:
  count: How much money is there?
  pay: Circle the exact money for each price.
  change: Work out the change.
yen: "¥{amount}"
both: "{whole} and {small}"
paid: You pay
change: Change
other_ways: Other ways are right too.
for_example: "for example, {way}"
you_have: You have {money}. How much is that?
list: "{others} and {last}"
comma: ", "
coins: {one: "one {value} coin", other: "{count} coins of {value}"}
notes: {one: "one {value} note", other: "{count} notes of {value}"}
us_coins:
  "1": {one: 1 penny, other: "{count} pennies"}
  "5": {one: 1 nickel, other: "{count} nickels"}
  "10": {one: 1 dime, other: "{count} dimes"}
  "25": {one: 1 quarter, other: "{count} quarters"}
why:
  one_kind: Count on {coin} each time.
  largest_first: Start with {coin}, which is worth most, and count on.
  large: "Count the large amounts: {steps}"
  small: "Count the small coins: {steps}"
  together: Together that is {total}.
  pay: Start with {coin}, the most that is not too much.
  pay_without: After {coin} the rest cannot be paid exactly, or takes more coins, so leave it.
  count_up: Count up from {cost}.
  change: The change is {change}.
  take_away: Take the cost from what you pay.
skill:
  count:
    one-kind: one kind of coin
    largest-first: largest first
    unsorted: sorting first
    two-units: large and small amounts
    exchanging: small coins make a large amount
  pay: {two-coins: one or two coins, largest-first: largest first, coin-lacking: a coin is lacking, two-units: large and small amounts}
  change: {one-jump: one jump, by-way-of-ten: by way of the next ten, two-units: large and small amounts, several-things: adding prices first}
task_name: {count: Count the money, pay: Circle the coins, change: Work out the change}
level_help:
  starter: one kind of coin; paying with two coins; change in one jump
  easy: coins in order of value; change by way of the next ten
  medium: coins in any order; a coin is lacking; change in two units
  hard: two units, or notes with coins; change for two things
  expert: the small coins make another pound, dollar, euro or 1,000 yen
option: {max: Largest number, coins: Coins and notes, decimal: Decimal point, words: In words}
message:
  no_such_coin:
    - this currency has no coin or note of {value} here
    - "Count in cents, pence or yen, and choose from: {choices}."
  no_decimals:
    - yen are not written with a decimal point
    - Remove `decimal`, or use another currency.
  cannot_pay:
    - nothing in the purse adds up to exactly {price}
    - Add coins to `purse`, or change `price`. Both are in cents, pence or yen.
  no_change:
    - paying {paid} for a cost of {cost} leaves no change
    - Raise `paid` or lower `prices`. Both are in cents, pence or yen.
