# What one metre or one litre of something weighs, where the multiplier or divisor is not whole.
about: mass
kinds: [decimals, fractions]
answer: weight
words:
  en: [stuff, unit, weight]
  ja: [stuff, unit, weight]
  de: [stuff, unit, weight]
settings:
  rod:
    {units: [m, kg], numbers: {extent: 0 to 5, size: 0 to 4, total: 0 to 20},
     en: [iron rod, m, kg], ja: [鉄《てつ》の ぼう, m, kg], de: [Eisenstange, m, kg]}
  pipe:
    {units: [m, kg], numbers: {extent: 0 to 6, size: 0 to 3, total: 0 to 18},
     en: [pipe, m, kg], ja: [パイプ, m, kg], de: [Rohr, m, kg]}
  chain:
    {units: [m, kg], numbers: {extent: 0 to 8, size: 0 to 2, total: 0 to 16},
     en: [chain, m, kg], ja: [くさり, m, kg], de: [Kette, m, kg]}
  plank:
    {units: [m, kg], numbers: {extent: 0 to 4, size: 1 to 5, total: 0 to 20},
     en: [timber, m, kg], ja: [木材《もくざい》, m, kg], de: [Kantholz, m, kg]}
  copper:
    {units: [m, g], kinds: [decimals], numbers: {extent: 0 to 9, size: 3 to 30, total: 0 to 270},
     en: [copper wire, m, g], ja: [銅線《どうせん》, m, g], de: [Kupferdraht, m, g]}
  sand:
    {units: [l, kg], numbers: {extent: 0 to 9, size: 1 to 2, total: 0 to 18},
     en: [sand, litre|litres, kg], ja: [すな, L, kg], de: [Sand, Liter, kg]}
stories:
  - situation: unit-total
    en: "{1 unit} of {stuff} weighs {size weight}. What is the weight of {extent unit}?"
    ja: "{1 unit}の 重《おも》さが {size weight}の {stuff}が あります。 この {stuff} {extent unit}の 重《おも》さは {? weight}ですか。"
    de: "{1 unit} {stuff} wiegt {size weight}. Wie viel wiegen {extent unit}?"
  - situation: unit-size
    en: "The weight of {extent unit} of {stuff} is {total weight}. How much does {1 unit} weigh?"
    ja: "{extent unit}の 重《おも》さが {total weight}の {stuff}が あります。 この {stuff} {1 unit}の 重《おも》さは {? weight}ですか。"
    de: "{extent unit} {stuff} wiegen {total weight}. Wie viel wiegt {1 unit}?"
