# Two things whose lengths or masses are compared. The first is the greater.
kinds: [whole, decimals]
answer: unit
words:
  en: [one, two, unit, is, more, less, long]
  ja: [one, two, unit, size, more, less]
  de: [one, two, unit, is, more, less]
settings:
  sunflower:
    {about: length, units: [cm], numbers: {big: 30 to 220, small: 8 to 90, gap: 5 to 150},
     en: [the sunflower, the bean plant, cm, is □ cm tall, taller, shorter, tall], ja: [ひまわり, コスモス, cm, 高《たか》さ, 高《たか》い, ひくい],
     de: [die Sonnenblume, die Bohnenpflanze, cm, hoch, höher, niedriger]}
  tower:
    {about: length, units: [m], numbers: {big: 24 to 150, small: 8 to 20, gap: 3 to 130},
     en: [the tower, the school, m, is □ m tall, taller, shorter, tall], ja: [タワー, 校《こう》しゃ, m, 高《たか》さ, 高《たか》い, ひくい],
     de: [der Kirchturm, die Schule, m, hoch, höher, niedriger]}
  whale:
    {about: length, units: [m], numbers: {big: 10 to 28, small: 2 to 6, gap: 4 to 26},
     en: [the whale, the shark, m, is □ m long, longer, shorter, long], ja: [くじら, さめ, m, 体長《たいちょう》, 長《なが》い, 短《みじか》い],
     de: [der Wal, der Hai, m, lang, länger, kürzer]}
  snake:
    {about: length, units: [cm], numbers: {big: 35 to 180, small: 7 to 30, gap: 10 to 170},
     en: [the snake, the lizard, cm, is □ cm long, longer, shorter, long], ja: [へび, とかげ, cm, 体長《たいちょう》, 長《なが》い, 短《みじか》い],
     de: [die Schlange, die Eidechse, cm, lang, länger, kürzer]}
  bridges:
    {about: length, units: [m], numbers: {big: 20 to 900, small: 8 to 300, gap: 5 to 600},
     en: [the new bridge, the old bridge, m, is □ m long, longer, shorter, long], ja: [新《あたら》しい 橋《はし》, 古《ふる》い 橋《はし》, m, 長《なが》さ, 長《なが》い, 短《みじか》い],
     de: [die neue Brücke, die alte Brücke, m, lang, länger, kürzer]}
  brush:
    {about: length, units: [cm], numbers: {big: 14 to 32, small: 4 to 12, gap: 3 to 25},
     en: [the paintbrush, the crayon, cm, is □ cm long, longer, shorter, long], ja: [ふで, クレヨン, cm, 長《なが》さ, 長《なが》い, 短《みじか》い],
     de: [der Pinsel, der Wachsmalstift, cm, lang, länger, kürzer]}
  dog:
    {about: mass, units: [kg], numbers: {big: 8 to 42, small: 3 to 7, gap: 2 to 38},
     en: [the dog, the cat, kg, weighs □ kg, heavier, lighter, heavy], ja: [犬《いぬ》, ねこ, kg, 体重《たいじゅう》, 重《おも》い, 軽《かる》い],
     de: [der Hund, die Katze, kg, schwer, schwerer, leichter]}
  pumpkin:
    {about: mass, units: [kg], numbers: {big: 4 to 10, small: 1 to 4, gap: 1 to 9},
     en: [the watermelon, the pumpkin, kg, weighs □ kg, heavier, lighter, heavy], ja: [すいか, かぼちゃ, kg, 重《おも》さ, 重《おも》い, 軽《かる》い],
     de: [die Wassermelone, der Kürbis, kg, schwer, schwerer, leichter]}
stories:
  - situation: difference-more
    en: "{one} {big is}. {two} {small is}. How much {more} is {one} than {two}?"
    ja: "{one}の {size}は {big unit}、 {two}の {size}は {small unit}です。 {one}は {two}より {? unit} {more}ですか。"
    de: "{one} ist {big unit} {is}, {two} {small unit}. Um wie viel ist {one} {more} als {two}?"
  - situation: bigger-more
    en: "{two} {small is}. {one} is {gap unit} {more}. How {long} is {one}?"
    ja: "{two}の {size}は {small unit}です。 {one}は、 それより {gap unit} {more}です。 {one}の {size}は {? unit}ですか。"
    de: "{two} ist {small unit} {is}. {one} ist {gap unit} {more}. Wie {is} ist {one}?"
  - situation: smaller-fewer
    en: "{one} {big is}. {two} is {gap unit} {less}. How {long} is {two}?"
    ja: "{one}の {size}は {big unit}です。 {two}は、 それより {gap unit} {less}です。 {two}の {size}は {? unit}ですか。"
    de: "{one} ist {big unit} {is}. {two} ist {gap unit} {less}. Wie {is} ist {two}?"
  - situation: bigger-fewer
    en: "{two} {small is}. It is {gap unit} {less} than {one}. How {long} is {one}?"
    ja: "{two}の {size}は {small unit}で、 {one}より {gap unit} {less}です。 {one}の {size}は {? unit}ですか。"
    de: "{two} ist {small unit} {is} und damit {gap unit} {less} als {one}. Wie {is} ist {one}?"
  - situation: times-bigger
    numbers: {times: 2 to 9}
    en: "{two} {small is}. {one} is {times fold} as {long}. How {long} is {one}?"
    ja: "{two}の {size}は {small unit}です。 {one}の {size}は、 その {times fold}です。 {one}の {size}は {? unit}ですか。"
    de: "{two} ist {small unit} {is}. {one} ist {times fold} so {is}. Wie {is} ist {one}?"
  - situation: times-smaller
    numbers: {times: 2 to 9}
    en: "{one} {big is}. It is {times fold} as {long} as {two}. How {long} is {two}?"
    ja: "{one}の {size}は {big unit}で、 {two}の {size}の {times fold}です。 {two}の {size}は {? unit}ですか。"
    de: "{one} ist {big unit} {is} und damit {times fold} so {is} wie {two}. Wie {is} ist {two}?"
  - situation: times-factor
    numbers: {times: 2 to 9}
    kinds: [whole]
    answer: fold
    en: "{one} {big is} and {two} {small is}. How many times as {long} as {two} is {one}?"
    ja: "{one}の {size}は {big unit}、 {two}の {size}は {small unit}です。 {one}の {size}は、 {two}の {size}の {? fold}ですか。"
    de: "{one} ist {big unit} {is}, {two} {small unit}. Wievielmal so {is} wie {two} ist {one}?"
