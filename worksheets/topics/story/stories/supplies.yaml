# Lengths, masses and liquids that are bought, used and shared out.
kinds: [whole, decimals, fractions]
answer: unit
words:
  en: [stuff, unit, units, piece]
  ja: [stuff, unit, piece]
  de: [stuff, unit, units, piece]
settings:
  ribbon:
    {about: length, units: [cm], kinds: [whole], numbers: {any: 4 to 300},
     en: [ribbon, cm, centimetres, piece|pieces], ja: [リボン, cm, 本《ほん》], de: [Geschenkband, cm, Zentimeter, Stück|Stücke]}
  wire:
    {about: length, units: [cm], kinds: [whole, decimals], numbers: {any: 3 to 100},
     en: [wire, cm, centimetres, piece|pieces], ja: [はり金《がね》, cm, 本《ほん》], de: [Draht, cm, Zentimeter, Stück|Stücke]}
  rope:
    {about: length, units: [m], numbers: {any: 0 to 50},
     en: [rope, m, metres, piece|pieces], ja: [ロープ, m, 本《ほん》], de: [Seil, m, Meter, Stück|Stücke]}
  cloth:
    {about: length, units: [m], numbers: {any: 0 to 15},
     en: [cloth, m, metres, piece|pieces], ja: [ぬの, m, まい], de: [Stoff, m, Meter, Stück|Stücke]}
  wool:
    {about: length, units: [m], numbers: {any: 0 to 100},
     en: [wool, m, metres, piece|pieces], ja: [毛糸《けいと》, m, 本《ほん》], de: [Wolle, m, Meter, Faden|Fäden]}
  tape:
    {about: length, units: [m], numbers: {any: 0 to 20},
     en: [paper tape, m, metres, strip|strips], ja: [紙《かみ》テープ, m, 本《ほん》], de: [Kreppband, m, Meter, Streifen]}
  string:
    {about: length, units: [ft], numbers: {any: 0 to 90},
     en: [kite string, foot|feet, feet, piece|pieces], ja: [たこ糸《いと》, フィート, 本《ほん》], de: [Drachenschnur, Fuß, Fuß, Stück|Stücke]}
  lace:
    {about: length, units: [ft, in], kinds: [whole], numbers: {any: 3 to 72},
     en: [lace, inch|inches, inches, piece|pieces], ja: [かざりひも, インチ, 本《ほん》], de: [Borte, Zoll, Zoll, Stück|Stücke]}
  flour:
    {about: mass, units: [kg], numbers: {any: 0 to 10},
     en: [flour, kg, kilograms, bag|bags], ja: [小麦粉《こむぎこ》, kg, ふくろ|まい], de: [Mehl, kg, Kilogramm, Tüte|Tüten]}
  rice:
    {about: mass, units: [kg], numbers: {any: 0 to 30},
     en: [rice, kg, kilograms, bag|bags], ja: [米《こめ》, kg, ふくろ|まい], de: [Reis, kg, Kilogramm, Beutel]}
  soil:
    {about: mass, units: [kg], numbers: {any: 0 to 60},
     en: [soil, kg, kilograms, pot|pots], ja: [土《つち》, kg, ふくろ|まい], de: [Blumenerde, kg, Kilogramm, Kübel]}
  clay:
    {about: mass, units: [g], kinds: [whole], numbers: {any: 20 to 2000 by 5},
     en: [clay, g, grams, tub|tubs], ja: [ねん土《ど》, g, 入《い》れもの|こ], de: [Knete, g, Gramm, Dose|Dosen]}
  sugar:
    {about: mass, units: [g], kinds: [whole], numbers: {any: 10 to 1000 by 5},
     en: [sugar, g, grams, bowl|bowls], ja: [さとう, g, ふくろ|まい], de: [Zucker, g, Gramm, Schale|Schalen]}
  nuts:
    {about: mass, units: [oz, lb], numbers: {any: 0 to 12},
     en: [nuts, pound|pounds, pounds, bag|bags], ja: [ナッツ, ポンド, ふくろ|まい], de: [Nüsse, lb, Pfund (lb), Tüte|Tüten]}
  juice:
    {about: capacity, units: [l], numbers: {any: 0 to 8},
     en: [juice, litre|litres, litres, jug|jugs], ja: [ジュース, L, びん|本《ほん》], de: [Saft, Liter, Liter, Krug|Krüge]}
  paint:
    {about: capacity, units: [l], numbers: {any: 0 to 20},
     en: [paint, litre|litres, litres, can|cans], ja: [ペンキ, L, かん|こ], de: [Farbe, Liter, Liter, Eimer]}
  water:
    {about: capacity, units: [l], numbers: {any: 0 to 90, size: 0 to 12},
     en: [rainwater, litre|litres, litres, bucket|buckets], ja: [雨水《あまみず》, L, バケツ|こ], de: [Regenwasser, Liter, Liter, Kanne|Kannen]}
  milk:
    {about: capacity, units: [ml], kinds: [whole], numbers: {any: 50 to 2000 by 10, size: 100 to 250 by 10},
     en: [milk, ml, millilitres, glass|glasses], ja: [牛《ぎゅう》にゅう, mL, コップ|こ], de: [Milch, ml, Milliliter, Glas|Gläser]}
stories:
  - situation: add-result
    en: "{A} has {start unit} of {stuff} and gets {change unit} more. How many {units} of {stuff} does {A>he|she} have now?"
    ja: "{stuff}が {start unit} あります。 {change unit} もらうと、 ぜんぶで {? unit}に なりますか。"
    de: "{A} hat {start unit} {stuff} und bekommt {change unit} dazu. Wie viel {units} sind es jetzt?"
  - situation: take-result
    en: "{A} has {start unit} of {stuff} and uses {change unit}. How many {units} are left?"
    ja: "{stuff}が {start unit} あります。 {A}さんが {change unit} 使《つか》うと、 のこりは {? unit}ですか。"
    de: "{A} hat {start unit} {stuff} und verbraucht {change unit}. Wie viel {units} bleiben übrig?"
  - situation: parts-total
    en: "{A} used {first unit} of {stuff} last week and {second unit} this week. How many {units} did {A>he|she} use altogether?"
    ja: "{stuff}を、 先週《せんしゅう》 {first unit}、 今週《こんしゅう》 {second unit} 使《つか》いました。 あわせて {? unit} 使《つか》いましたか。"
    de: "{A} hat letzte Woche {first unit} {stuff} verbraucht und diese Woche {second unit}. Wie viel {units} sind das zusammen?"
  - situation: add-change
    en: "{A} needs {result unit} of {stuff}, but has only {start unit}. How many more {units} does {A>he|she} need?"
    ja: "{stuff}が {result unit} いります。 今《いま》 {start unit} あります。 あと {? unit} いりますか。"
    de: "{A} braucht {result unit} {stuff}, hat aber erst {start unit}. Wie viel {units} fehlen noch?"
  - situation: take-change
    en: "{A} had {start unit} of {stuff}. After using some, {A>he|she} has {result unit} left. How many {units} did {A>he|she} use?"
    ja: "{stuff}が {start unit} ありました。 {A}さんが 使《つか》ったので、 のこりは {result unit}です。 {? unit} 使《つか》いましたか。"
    de: "{A} hatte {start unit} {stuff}. Jetzt hat {A>er|sie} noch {result unit}. Wie viel {units} hat {A>er|sie} verbraucht?"
  - situation: take-start
    en: "{A} used {change unit} of {stuff} and has {result unit} left. How many {units} did {A>he|she} have at first?"
    ja: "{stuff}を {change unit} 使《つか》ったら、 {result unit} のこりました。 はじめに {? unit} ありましたか。"
    de: "{A} hat {change unit} {stuff} verbraucht und noch {result unit} übrig. Wie viel {units} waren es am Anfang?"
  - situation: difference-more
    en: "{A} has {small unit} of {stuff} and {B} has {big unit}. How many more {units} does {B} have than {A}?"
    ja: "{A}さんの {stuff}は {small unit}、 {B}さんの {stuff}は {big unit}です。 ちがいは {? unit}ですか。"
    de: "{A} hat {small unit} {stuff}, {B} hat {big unit}. Wie viel {units} hat {B} mehr als {A}?"
  - situation: smaller-more
    en: "{A} used {big unit} of {stuff}. That is {gap unit} more than {B} used. How many {units} did {B} use?"
    ja: "{A}さんは {stuff}を {big unit} 使《つか》いました。 {A}さんは、 {B}さんより {gap unit} 多《おお》く 使《つか》いました。 {B}さんは {? unit} 使《つか》いましたか。"
    de: "{A} hat {big unit} {stuff} verbraucht, {gap unit} mehr als {B}. Wie viel {units} hat {B} verbraucht?"
  - situation: groups-product
    only: [length]
    numbers: {groups: 3 to 9}
    en: "{A} cuts {groups piece} of {stuff}, each {size unit} long. How many {units} is that altogether?"
    ja: "{size unit}の {stuff}が {groups piece} あります。 長《なが》さは、 ぜんぶで {? unit}ですか。"
    de: "{A} braucht {groups fold} {size unit} {stuff}. Wie viel {units} sind das zusammen?"
  - situation: groups-product
    only: [mass, capacity]
    numbers: {groups: 3 to 9}
    en: "{A} fills {groups piece} with {size unit} of {stuff} each. How many {units} is that altogether?"
    ja: "{groups piece}の {piece}に、 {stuff}を {size unit}ずつ 入《い》れます。 {stuff}は、 ぜんぶで {? unit} いりますか。"
    de: "{A} füllt {groups piece} mit je {size unit} {stuff}. Wie viel {units} sind das zusammen?"
  - situation: groups-size
    only: [length]
    numbers: {groups: 2 to 8}
    kinds: [whole, decimals]
    en: "{A} cuts {total unit} of {stuff} into {groups} equal {piece}. How long is each {1>piece}?"
    ja: "{total unit}の {stuff}を、 同《おな》じ 長《なが》さずつ {groups piece}に 切《き》ります。 {1 piece}の 長《なが》さは {? unit}ですか。"
    de: "{A} schneidet {total unit} {stuff} in {groups} gleich lange {piece}. Wie lang ist ein {1>piece}?"
  - situation: groups-size
    only: [mass, capacity]
    numbers: {groups: 2 to 8}
    kinds: [whole, decimals]
    en: "{A} puts {total unit} of {stuff} into {groups piece}, the same amount in each. How many {units} are in each {1>piece}?"
    ja: "{total unit}の {stuff}を、 {groups piece}の {piece}に 同《おな》じ 量《りょう》ずつ 分《わ》けます。 {piece} {1 piece}分《ぶん》は {? unit}ですか。"
    de: "{A} verteilt {total unit} {stuff} gleichmäßig auf {groups piece}. Wie viel {units} sind das pro {1>piece}?"
  - situation: groups-count
    only: [length]
    numbers: {groups: 2 to 12}
    kinds: [whole]
    answer: piece
    en: "{A} cuts {total unit} of {stuff} into {piece} that are {size unit} long. How many {piece} does {A>he|she} get?"
    ja: "{total unit}の {stuff}を、 {size unit}ずつに 切《き》ります。 {? piece}に なりますか。"
    de: "{A} schneidet {total unit} {stuff} in {piece} von je {size unit} Länge. Wie viele {piece} werden es?"
  - situation: groups-count
    only: [mass, capacity]
    numbers: {groups: 2 to 12}
    kinds: [whole]
    answer: piece
    en: "{A} has {total unit} of {stuff} and puts {size unit} in each {1>piece}. How many {piece} does {A>he|she} use?"
    ja: "{total unit}の {stuff}を、 {piece}に {size unit}ずつ 入《い》れます。 {piece}は {? piece} いりますか。"
    de: "{A} füllt {total unit} {stuff} in {piece} zu je {size unit}. Wie viele {piece} braucht {A>er|sie}?"
  - situation: fraction-of
    kinds: [fractions]
    en: "{A} has {total unit} of {stuff} and uses {share} of that amount. How many {units} does {A>he|she} use?"
    ja: "{stuff}が {total unit} あります。 その {share}を 使《つか》います。 使《つか》うのは {? unit}ですか。"
    de: "{A} hat {total unit} {stuff} und verbraucht {share} dieser Menge. Wie viel {units} sind das?"
  - situation: fraction-left
    kinds: [fractions]
    en: "{A} has {total unit} of {stuff} and gives {share} of that amount to {B}. How many {units} does {A} keep?"
    ja: "{stuff}が {total unit} あります。 その {share}を {B}さんに あげました。 のこりは {? unit}ですか。"
    de: "{A} hat {total unit} {stuff} und gibt {B} {share} dieser Menge ab. Wie viel {units} behält {A}?"
