# People who ride or sit in equal groups.
numbers: {groups: 2 to 25, any: 3 to 1000}
answer: child
words: {en: [group, holds, fit, place], ja: [group, ride, to_ride, place], de: [group, into, place]}
settings:
  boats:
    numbers: {size: 3 to 6}
    en: [boat|boats, holds, ride in, at a boating lake]
    ja: [ボート|そう, 乗《の》り, 乗《の》る, 公園《こうえん》の 池《いけ》]
    de: [Boot|Boote, in jedes Boot, am Bootsverleih]
  benches:
    numbers: {size: 3 to 7, groups: 3 to 40}
    en: [bench|benches, seats, sit on, at a school concert]
    ja: [長《なが》いす|きゃく, すわり, すわる, 音楽会《おんがくかい》]
    de: [Bank|Bänke, auf jede Bank, beim Schulkonzert]
  tents:
    numbers: {size: 3 to 8}
    en: [tent|tents, sleeps, sleep in, at a summer camp]
    ja: [テント|はり, とまり, とまる, キャンプ]
    de: [Zelt|Zelte, in jedes Zelt, im Zeltlager]
  tables:
    numbers: {size: 4 to 10}
    en: [table|tables, seats, sit at, in a dining hall]
    ja: [テーブル|台《だい》, すわり, すわる, ランチルーム]
    de: [Tisch|Tische, an jeden Tisch, in der Mensa]
  cable-cars:
    numbers: {size: 4 to 9}
    en: [cable car|cable cars, holds, ride in, at a ski resort]
    ja: [ゴンドラ|台《だい》, 乗《の》り, 乗《の》る, スキー場《じょう》]
    de: [Gondel|Gondeln, in jede Gondel, an der Seilbahn]
  bus:
    numbers: {size: 25 to 55, groups: 2 to 9}
    en: [bus|buses, seats, ride in, on a school trip]
    ja: [バス|台《だい》, 乗《の》り, 乗《の》る, 遠足《えんそく》]
    de: [Bus|Busse, in jeden Bus, beim Schulausflug]
stories:
  - situation: groups-product
    en: "{place}, each {1>group} {holds} {size child}. How many children can {fit} {groups group}?"
    ja: "{place}で、 {group} {1 group}に {size child}ずつ {ride}ます。 {groups group}では、 ぜんぶで {? child}に なりますか。"
    de: "{place} gibt es {groups group}. {into} passen {size child}. Wie viele Kinder haben insgesamt Platz?"
  - situation: groups-count
    answer: group
    en: "There are {total child} {place}. Each {1>group} {holds} {size}. How many {group} do they fill?"
    ja: "{place}で、 {total child}の {child}が {group} {1 group}に {size child}ずつ {ride}ます。 {group}は {? group} いりますか。"
    de: "{place} sind {total child}. {into} passen {size}. Wie viele {group} brauchen sie?"
  - situation: remainder-up
    answer: group
    en: "There are {total child} {place}. Each {1>group} {holds} {size}. How many {group} do they need, so that nobody is left out?"
    ja: "{place}で、 {total child}の {child}が {group} {1 group}に {size child}ずつ {ride}ます。 みんなが {to_ride}には、 {group}は {? group} いりますか。"
    de: "{place} sind {total child}. {into} passen {size}. Wie viele {group} brauchen sie, damit alle Platz haben?"
  - situation: add-then-round-up
    numbers: {first: 12 to 90, second: 12 to 90}
    answer: group
    en: "There are {first child} {place}, and {second} more join them. Each {1>group} {holds} {size}. How many {group} do they need for everyone?"
    ja: "{place}で、 3年生《ねんせい》 {first child}と 4年生《ねんせい》 {second child}が、 いっしょに {group} {1 group}に {size child}ずつ {ride}ます。 みんなが {to_ride}には、 {group}は {? group} いりますか。"
    de: "{place} sind {first child}, {second} kommen noch dazu. {into} passen {size}. Wie viele {group} brauchen sie, damit alle Platz haben?"
