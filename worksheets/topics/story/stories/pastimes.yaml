# Time spent on something, in minutes.
about: time
answer: minute
numbers: {any: 10 to 90, gap: 5 to 45, size: 10 to 45 by 5, total: 15 to 300}
words: {en: [did, do], ja: [deed], de: [did, do]}
settings:
  piano: {en: [played the piano, play the piano], ja: [ピアノの 練習《れんしゅう》], de: [Klavier geübt, Klavier üben]}
  pages: {en: [read, read], ja: [読書《どくしょ》], de: [gelesen, lesen]}
  swimming: {en: [swam, swim], ja: [水泳《すいえい》の 練習《れんしゅう》], de: [Schwimmen geübt, Schwimmen üben]}
  drawing: {en: [painted, paint], ja: [お絵《え》かき], de: [gemalt, malen]}
  dog: {en: [walked the dog, walk the dog], ja: [犬《いぬ》の さんぽ], de: [mit dem Hund gespielt, mit dem Hund spielen]}
  football: {en: [played football, play football], ja: [サッカー], de: [Fußball gespielt, Fußball spielen]}
  weeding: {en: [helped in the garden, help in the garden], ja: [草《くさ》とり], de: [im Garten geholfen, im Garten helfen]}
  dancers: {en: [danced, dance], ja: [ダンス], de: [getanzt, tanzen]}
stories:
  - situation: parts-total
    numbers: {first: 10 to 60, second: 10 to 60, total: 20 to 100}
    en: "{A} {did} for {first minute} before lunch and {second minute} after lunch. How many minutes is that altogether?"
    ja: "{A}さんは {deed}を、 午前《ごぜん》に {first minute}、 午後《ごご》に {second minute} しました。 あわせて {? minute}ですか。"
    de: "{A} hat vormittags {first minute} und nachmittags {second minute} {did}. Wie viele Minuten sind das zusammen?"
  - situation: difference-more
    en: "{A} {did} for {big minute} and {B} for {small minute}. How many minutes longer did {A} {do}?"
    ja: "{deed}を {A}さんは {big minute}、 {B}さんは {small minute} しました。 {A}さんは {B}さんより {? minute} 長《なが》く しましたか。"
    de: "{A} hat {big minute} {did}, {B} {small minute}. Wie viele Minuten länger hat {A} {did}?"
  - situation: bigger-fewer
    en: Today {A} {did} for {small minute}. That is {gap minute} less than yesterday. How long did {A>he|she} {do} yesterday?
    ja: "{A}さんは 今日《きょう》、 {deed}を {small minute} しました。 これは きのうより {gap minute} 短《みじか》いです。 きのうは {? minute} しましたか。"
    de: Heute hat {A} {small minute} {did}, {gap minute} weniger als gestern. Wie lange hat {A>er|sie} gestern {did}?
  - situation: groups-product
    numbers: {groups: 3 to 7}
    en: "{A} {did} for {size minute} a day on {groups} days. How many minutes is that altogether?"
    ja: "{A}さんは {deed}を、 毎日《まいにち》 {size minute}ずつ しました。 {groups}日《か》で {? minute}に なりますか。"
    de: "{A} hat an {groups} Tagen je {size minute} {did}. Wie viele Minuten sind das zusammen?"
  - situation: convert-then-add
    numbers: {large: 1 to 2, rate: 60, change: 10 to 55 by 5, result: 60 to 180}
    en: "{A} {did} for {large hour} on Saturday and {change minute} on Sunday. How many minutes is that altogether?"
    ja: "{A}さんは {deed}を、 土曜日《どようび》に {large hour}、 日曜日《にちようび》に {change minute} しました。 あわせて {? minute}ですか。"
    de: "{A} hat am Samstag {large hour} und am Sonntag {change minute} {did}. Wie viele Minuten sind das zusammen?"
  - situation: convert-then-take
    numbers: {large: 1 to 3, rate: 60, change: 10 to 55 by 5, result: 5 to 180}
    en: "{A} plans to {do} for {large hour} this week. On Monday {A>he|she} {did} for {change minute}. How many minutes are still to go?"
    ja: "{A}さんは 今週《こんしゅう》、 {deed}を {large hour} する つもりです。 もう {change minute} しました。 あと {? minute}ですか。"
    de: "{A} will diese Woche {large hour} {do}. Am Montag hat {A>er|sie} {change minute} {did}. Wie viele Minuten fehlen noch?"
