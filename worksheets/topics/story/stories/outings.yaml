# People who ride or sit in equal groups.
numbers: {groups: 2 to 25, any: 3 to 1000}
answer: child
words: {en: [group, holds], ja: [group, ride], de: [group, into]}
settings:
  boats:
    numbers: {size: 3 to 6}
    en: [boat|boats, holds]
    ja: [ボート|そう, 乗《の》り]
    de: [Boot|Boote, in jedes Boot]
  benches:
    numbers: {size: 3 to 7, groups: 3 to 40}
    en: [bench|benches, seats]
    ja: [長《なが》いす|きゃく, すわり]
    de: [Bank|Bänke, auf jede Bank]
  tents:
    numbers: {size: 3 to 8}
    en: [tent|tents, sleeps]
    ja: [テント|はり, とまり]
    de: [Zelt|Zelte, in jedes Zelt]
  tables:
    numbers: {size: 4 to 10}
    en: [table|tables, seats]
    ja: [テーブル|台《だい》, すわり]
    de: [Tisch|Tische, an jeden Tisch]
  cable-cars:
    numbers: {size: 4 to 9}
    en: [cable car|cable cars, holds]
    ja: [ゴンドラ|台《だい》, 乗《の》り]
    de: [Gondel|Gondeln, in jede Gondel]
  bus:
    numbers: {size: 25 to 55, groups: 2 to 9}
    en: [bus|buses, seats]
    ja: [バス|台《だい》, 乗《の》り]
    de: [Bus|Busse, in jeden Bus]
stories:
  - situation: groups-product
    en: Each {1>group} {holds} {size child}. How many children is that for {groups group}?
    ja: "{group} {1 group}に {size child}ずつ {ride}ます。 {groups group}では、 {? child}に なりますか。"
    de: "{into} passen {size child}. Für wie viele Kinder reichen {groups group}?"
  - situation: groups-count
    answer: group
    en: "{total child} are on a trip. Each {1>group} {holds} {size}. How many {group} do they fill?"
    ja: "{total child}の {child}が、 {group}に {size child}ずつ {ride}ます。 {group}は {? group} いりますか。"
    de: "{total child} machen einen Ausflug. {into} passen {size}. Wie viele {group} werden voll?"
  - situation: remainder-up
    answer: group
    en: "{total child} are on a trip. Each {1>group} {holds} {size}. How many {group} do they need, so that nobody is left out?"
    ja: "{total child}の {child}が、 {group}に {size child}ずつ {ride}ます。 みんなの 分《ぶん》の {group}は、 {? group} いりますか。"
    de: "{total child} machen einen Ausflug. {into} passen {size}. Wie viele {group} brauchen sie, damit alle Platz haben?"
  - situation: add-then-round-up
    numbers: {first: 12 to 90, second: 12 to 90}
    answer: group
    en: "{first} girls and {second} boys are on a trip. Each {1>group} {holds} {size child}. What is the smallest number of {group} that they need?"
    ja: 3年生《ねんせい》 {first child}と 4年生《ねんせい》 {second child}が、 いっしょに {group}に {size child}ずつ {ride}ます。 みんなの 分《ぶん》の {group}は、 {? group} いりますか。
    de: "{first} Mädchen und {second} Jungen machen einen Ausflug. {into} passen {size child}. Wie viele {group} brauchen sie mindestens?"
