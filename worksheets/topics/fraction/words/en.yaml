name: Fractions
summary: Name and shade fractions, find equal ones, simplify, convert, find fractions of amounts, and write divisions as fractions.
title:
  name: Name the fraction
  shade: Shade the fraction
  equivalent: Equivalent fractions
  simplify: Simplifying fractions
  common: Common denominators
  mixed: Mixed numbers and improper fractions
  decimal: Fractions and decimals
  of: Fractions of amounts
  quotient: Fractions as division
task:
  name: What fraction is shaded?
  shade: Shade the fraction. You may choose which parts.
  equivalent: Write the missing number to make the fractions equal.
  simplify: Write each fraction in its simplest form.
  common: Write the fractions with their lowest common denominator.
  mixed: Change improper fractions to mixed or whole numbers. Change mixed numbers to improper fractions.
  decimal: Change fractions to decimals, and decimals to fractions.
  of: Write the missing numbers.
  quotient: Fill in the boxes. Write the answer to a division as a fraction.
convert:
  mixed: Write each fraction as a mixed number or a whole number.
  improper: Write each mixed number as an improper fraction.
  decimal: Write each number as a decimal.
  fraction: Write each decimal as a fraction.
each_is_one: Each shape is 1 whole.
unit: {"2": one half, "3": one third, "4": one quarter, "8": one eighth}
any_parts: {one: any 1 part, other: "any {count} parts"}
any_counters: {one: any 1 counter, other: "any {count} counters"}
or: or {form}
and: "{others} and {last}"
list_comma: ", "
comma: ","
of: "{fraction}|of|{amount}|=|{part}"
shared: {one: "1 whole is shared equally among {shares} people.\nOne share is shaded.", other: "{count} wholes are shared equally among {shares} people.\nOne share is shaded."}
story:
  pizza: "{shares} children share {amount} equally. How much pizza does each get?"
  juice: "{amount} of juice is poured equally into {shares} jugs. How much is in each?"
  ribbon: A ribbon {amount} long is cut into {shares} equal pieces. How long is each piece?
  clay: "{shares} groups share {amount} of clay equally. How much does each get?"
  rice: "{amount} of rice is packed equally into {shares} bags. How much is in each?"
  water: "{shares} buckets hold {amount} of water, the same in each. How much is in one?"
amount:
  pizza: {one: 1 pizza, other: "{count} pizzas"}
  juice: "{count} L"
  ribbon: "{count} m"
  clay: "{count} kg"
  rice: "{count} kg"
  water: "{count} L"
share_in: {pizza: pizza, juice: L, ribbon: m, clay: kg, rice: kg, water: L}
why:
  name: "{parts} equal parts make 1 whole.|Each is {unit}. Shaded parts: {shaded}."
  name_set: "There are {parts} counters altogether.|Each is {unit}. Shaded counters: {shaded}."
  shade: Each part is {unit}, so shade {shaded}.
  shade_other: "The whole has {parts} equal parts.|{fraction} = {equal}, so shade {shaded}."
  multiply: Multiply top and bottom by {factor}.|{start} = {end}
  divide: Divide top and bottom by {factor}.|{start} = {end}
  simplify: The highest common factor is {factor}.|Divide both by it. {start} = {end}
  already: Only 1 divides both numbers, so it cannot be simplified.
  common: The lowest common multiple of {denominators} is {common}.
  expand: "Top and bottom {times} {factor}: {start} = {end}"
  to_mixed: "{one} make 1 whole.|{above} {divide} {below} = {whole} r {rest}, so it is {mixed}."
  to_whole: "{one} make 1 whole.|{above} {divide} {below} = {whole}"
  to_improper: "Each whole is {one}.|{whole} {times} {below} + {rest} = {above}, so it is {improper}."
  equal: "{start} = {end}"
  quotient: Divide the top by the bottom.|{start} = {above} {divide} {below} = {end}
  places: "{unit} = {place}, so {start} = {end}"
  share: "{unit} of it is {amount} {divide} {below} = {share}"
  shares: "{fraction} of it is {above} {times} {share} = {part}"
  share_of_part: "{unit} of the whole is {part} {divide} {above} = {share}"
  whole: The whole is {below} {times} {share} = {amount}
  sharing: "One share is {unit} of each whole.|{above} {times} {unit} = {end}"
  shared_amount: "Divide the amount by the number of shares.|{above} {divide} {below} = {end}"
  to_fraction: "The number that is divided goes on top.|{above} {divide} {below} = {end}"
  to_division: "A fraction is its top divided by its bottom.|{end} = {above} {divide} {below}"
skill:
  name: {unit: one part, several-parts: several parts, scattered: scattered parts, set: part of a set, over-one: more than 1}
  shade: {unit: one part, several-parts: several parts, other-parts: parts of another size, over-one: more than 1}
  equivalent: {bars: with bars, multiply: multiplying, divide: dividing, two-steps: "dividing, then multiplying"}
  simplify:
    already-lowest: already simplest
    one-step: by 2, 3 or 5
    several-steps: more than one factor
    hidden-factor: a prime factor over 5
    over-one: more than 1
  common: {multiple: one is a multiple, product: no shared factor, shared-factor: a shared factor, three: three fractions}
  mixed: {to-mixed: to a mixed number, to-whole: to a whole number, to-improper: to improper}
  decimal:
    tenths: tenths
    hundredths: hundredths
    thousandths: thousandths
    zero-after-the-point: a 0 after the point
    other-denominators: other denominators
    reduce: with simplifying
  of: {unit: one part, several-parts: several parts, the-whole: finding the whole}
  quotient: {sharing: with a picture, under-one: less than 1, over-one: more than 1, to-division: to a division, story: in a story}
task_name:
  name: Name the shaded fraction
  shade: Shade a fraction
  equivalent: Equivalent fractions
  simplify: Simplify
  common: Common denominator
  mixed: Mixed and improper
  decimal: Fractions and decimals
  of: Fraction of an amount
  quotient: Division as a fraction
level_help:
  starter: one part of a picture, or a picture to help
  easy: one simple step
  medium: scattered parts, dividing, several wholes, hundredths, or two steps
  hard: more than 1, factors that are hard to see, or working backwards
  expert: a common denominator for three fractions
option: {denominators: Denominators, picture: Pictures, to: Convert to, reduce: Lowest terms, max: Largest amount}
choice:
  picture: {bar: Bar, circle: Circle, grid: Grid, square: Square cut into triangles, set: Set of counters}
  to: {mixed: Mixed number, improper: Improper fraction, decimal: Decimal, fraction: Fraction from a decimal}
message:
  not_a_fraction:
    - "`{value}` is not a fraction that can be used here"
    - Type it like `3/4`, with both numbers from 1 to {most}. To convert a mixed number, type `whole=1` before its fraction.
  not_a_decimal:
    - "`{value}` is not a decimal that can be used here"
    - Type it like `0.75`, with a point and one to three places. It must be above 0 and under 100.
  other_task:
    - "`to: {value}` belongs to the task `{task}`"
    - Choose that task, or change `to`.
  cannot_cut:
    - the picture `{picture}` cannot have {parts} equal parts
    - A bar, circle or set has up to {most}, a square has 2, 4 or 8, and a grid has up to 10 rows of 10.
  too_many_shaded:
    - "{found} parts would be shaded, and the picture has room for {most}"
    - Use a smaller number. A picture shows up to two shapes, or one set.
  wrong_places:
    - "`at` does not fit the picture"
    - List {found} different parts from 1 to {parts}, or leave `at` out.
  no_whole_parts:
    - "{fraction} cannot be shaded in whole parts when there are {parts}"
    - Set `parts` to a multiple of the denominator, from 2 up.
  one_blank:
    - exactly one number must be missing
    - Type it like `1/2 = _/4` or `3/4 of 12 = _`.
  no_term:
    - the missing number would be {value}
    - Change a number, so that it is a whole number up to {most}.
  no_bars:
    - bars show fractions up to 1, with at most {most} parts
    - Leave out `with bars`, or use smaller numbers.
  nothing_to_match:
    - a common denominator needs two or three fractions whose denominators differ
    - Type them like `fractions=1/2,2/3`.
  not_lowest:
    - "{value} is not in lowest terms, so the lowest common denominator is in doubt"
    - Use {lowest}.
  large_common:
    - the common denominator would be {value}
    - Use denominators with a common multiple up to {most}.
  not_mixed:
    - "{value} is neither an improper fraction nor a mixed number"
    - Type it like `fraction=7/4` or `whole=1 fraction=3/4`.
  one_to_convert:
    - this task converts either a fraction or a decimal
    - Type it like `convert=3/4`, `whole=1 convert=3/4`, `decimal=0.75` or `decimal=0.75 reduce=true`.
  no_tenths:
    - the bar shows tenths, up to 1
    - Leave out `bar`, or use a number such as 0.3.
  long_decimal:
    - "{value} has no exact decimal of up to {most} places"
    - Use a denominator such as 2, 4, 5, 8, 10, 20 or 100.
  no_share:
    - "{value} cannot be shared into {divisor} equal whole numbers"
    - Use a multiple of {divisor}. For an answer that is a fraction, multiply in a `drill`.
  no_things:
    - pictures show a known amount in at most {groups} groups of {most}, and a fraction up to 1
    - Leave out `with` and the picture's name, or use smaller numbers.
  one_form:
    - a division can have only one of `find`, `picture` and `story`
    - Leave out the others.
  no_sharing:
    - a picture shows up to {wholes} wholes, shared among up to {most}
    - Leave out the picture, or use smaller numbers.
  other_terms:
    - the division must have one number of the fraction, and a blank for the other
    - Type it like `3/4 = _ ÷ 4` or `3/4 = 3 ÷ _`.
