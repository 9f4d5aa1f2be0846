# An amount that is parted into portions whose size is a decimal or a fraction.
kinds: [decimals, fractions]
answer: piece
numbers: {groups: 3 to 16, size: 0 to 2, total: 1 to 20}
words:
  en: [stuff, unit, piece]
  ja: [stuff, unit, piece]
  de: [stuff, unit, piece]
settings:
  ribbon:
    {about: length, units: [m],
     en: [ribbon, m, piece|pieces], ja: [リボン, m, 本《ほん》], de: [Geschenkband, m, Stück|Stücke]}
  rope:
    {about: length, units: [m], numbers: {size: 0 to 4, total: 2 to 40},
     en: [rope, m, piece|pieces], ja: [ロープ, m, 本《ほん》], de: [Seil, m, Stück|Stücke]}
  tape:
    {about: length, units: [m],
     en: [paper tape, m, strip|strips], ja: [紙《かみ》テープ, m, 本《ほん》], de: [Kreppband, m, Streifen]}
  rice:
    {about: mass, units: [kg],
     en: [rice, kg, bag|bags], ja: [米《こめ》, kg, ふくろ|まい], de: [Reis, kg, Beutel]}
  juice:
    {about: capacity, units: [l],
     en: [juice, litre|litres, bottle|bottles], ja: [ジュース, L, びん|本《ほん》], de: [Saft, Liter, Flasche|Flaschen]}
  soup:
    {about: capacity, units: [l], numbers: {size: 0 to 1},
     en: [soup, litre|litres, jar|jars], ja: [スープ, L, 入《い》れもの|こ], de: [Suppe, Liter, Glas|Gläser]}
stories:
  - situation: portions-count
    only: [length]
    en: "{A} cuts {total unit} of {stuff} into {piece} that are {size unit} long. How many {piece} does {A>he|she} get?"
    ja: "{total unit}の {stuff}を、 {size unit}ずつに 切《き》ります。 {? piece}に なりますか。"
    de: "{A} schneidet {total unit} {stuff} in {piece} von je {size unit} Länge. Wie viele {piece} werden es?"
  - situation: portions-count
    only: [mass, capacity]
    en: "{A} has {total unit} of {stuff} and puts {size unit} in each {1>piece}. How many {piece} does {A>he|she} use?"
    ja: "{total unit}の {stuff}を、 {piece}に {size unit}ずつ 入《い》れます。 {piece}は {? piece} いりますか。"
    de: "{A} füllt {total unit} {stuff} in {piece} zu je {size unit}. Wie viele {piece} braucht {A>er|sie}?"
