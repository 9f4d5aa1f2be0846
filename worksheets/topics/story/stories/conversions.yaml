# A larger unit that must first be changed to a smaller. The story does not say the rate.
answer: unit
numbers: {large: 2 to 4}
words: {en: [stuff, big, unit, units], ja: [stuff, big, unit], de: [stuff, big, unit, units]}
settings:
  ribbon:
    {about: length, units: [m], numbers: {rate: 100, change: 15 to 95, result: 100 to 500},
     en: [ribbon, m, cm, centimetres], ja: [リボン, m, cm], de: [Geschenkband, m, cm, Zentimeter]}
  cable:
    {about: length, units: [m], numbers: {large: 2 to 9, rate: 100, change: 15 to 95, result: 100 to 999},
     en: [cable, m, cm, centimetres], ja: [電気《でんき》の コード, m, cm], de: [Kabel, m, cm, Zentimeter]}
  string:
    {about: length, units: [ft], numbers: {large: 2 to 8, rate: 12, change: 2 to 11, result: 12 to 110},
     en: [string, feet, inch|inches, inches], ja: [ひも, フィート, インチ], de: [Schnur, Fuß, Zoll, Zoll]}
  flour:
    {about: mass, units: [kg], numbers: {rate: 1000, change: 250 to 950 by 10, result: 1000 to 5000},
     en: [flour, kg, g, grams], ja: [小麦粉《こむぎこ》, kg, g], de: [Mehl, kg, g, Gramm]}
  birdseed:
    {about: mass, units: [kg], numbers: {rate: 1000, change: 250 to 950 by 10, result: 1000 to 5000},
     en: [birdseed, kg, g, grams], ja: [鳥《とり》の えさ, kg, g], de: [Vogelfutter, kg, g, Gramm]}
  juice:
    {about: capacity, units: [ml], numbers: {rate: 1000, change: 250 to 950 by 10, result: 1000 to 5000},
     en: [lemonade, litres, ml, millilitres], ja: [麦茶《むぎちゃ》, L, mL], de: [Apfelschorle, Liter, ml, Milliliter]}
stories:
  - situation: convert-then-add
    en: "{A} has {large big} of {stuff} and gets another {change unit}. How many {units} does {A>he|she} have now?"
    ja: "{A}さんは {stuff}を {large big} 持《も》って います。 {change unit} もらうと、 ぜんぶで {? unit}に なりますか。"
    de: "{A} hat {large big} {stuff} und bekommt {change unit} dazu. Wie viel {units} sind es jetzt?"
  - situation: convert-then-take
    en: "{A} has {large big} of {stuff} and gives {B} {change unit}. How many {units} are left?"
    ja: "{stuff}が {large big} あります。 {B}さんに {change unit} あげると、 のこりは {? unit}ですか。"
    de: "{A} hat {large big} {stuff} und gibt {B} {change unit} ab. Wie viel {units} bleiben übrig?"
