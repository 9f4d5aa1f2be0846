# Creatures and things that come to a place and leave it.
words:
  en: [thing, place, came, went]
  ja: [thing, place, is, came, went]
  de: [thing, place, came, went]
settings:
  ducks:
    numbers: {any: 1 to 40}
    picture: duck
    en: [duck|ducks, on the pond, came, swam away]
    ja: [かも|羽《わ》, 池《いけ》, い, やって 来《き》, とんで 行《い》き]
    de: [Ente|Enten, auf dem Teich, dazugekommen, weggeflogen]
  frogs:
    numbers: {any: 1 to 20}
    picture: frog
    en: [frog|frogs, on the log, hopped on, hopped off]
    ja: [かえる|ひき, 田《た》んぼ, い, やって 来《き》, にげて 行《い》き]
    de: [Frosch|Frösche, am Ufer, dazugekommen, weggehüpft]
  butterflies:
    numbers: {any: 1 to 20}
    picture: butterfly
    en: [butterfly|butterflies, on the bush, landed, flew away]
    ja: [ちょう|ひき, 花《か》だん, い, とんで 来《き》, とんで 行《い》き]
    de: [Schmetterling|Schmetterlinge, am Busch, dazugekommen, weggeflogen]
  ladybirds:
    numbers: {any: 1 to 15}
    picture: ladybird
    en: [ladybird|ladybirds, on the leaf, landed, flew away]
    ja: [てんとう虫《むし》|ひき, はっぱの 上《うえ》, い, とんで 来《き》, とんで 行《い》き]
    de: [Käfer, auf dem Blatt, gelandet, weggeflogen]
  fish:
    numbers: {any: 1 to 60}
    picture: fish
    en: [fish, by the rock, came, swam away]
    ja: [魚《さかな》|ひき, 岩《いわ》の かげ, い, およいで 来《き》, およいで 行《い》き]
    de: [Fisch|Fische, am Steg, dazugekommen, weggeschwommen]
  rabbits:
    numbers: {any: 1 to 20}
    picture: rabbit
    en: [rabbit|rabbits, in the field, came, hopped away]
    ja: [うさぎ|ひき, 野原《のはら》, い, やって 来《き》, 帰《かえ》り]
    de: [Kaninchen, auf der Wiese, dazugekommen, weggehoppelt]
  cats:
    numbers: {any: 1 to 10}
    picture: cat
    en: [cat|cats, on the wall, jumped up, jumped down]
    ja: [ねこ|ひき, にわ, い, やって 来《き》, 出《で》て 行《い》き]
    de: [Katze|Katzen, im Hof, dazugekommen, weggelaufen]
  chicks:
    numbers: {any: 1 to 30}
    picture: chick
    en: [chick|chicks, in the barn, ran in, ran out]
    ja: [ひよこ|羽《わ》, 小屋《こや》, い, 入《はい》って 来《き》, 出《で》て 行《い》き]
    de: [Küken, im Stall, hereingekommen, hinausgelaufen]
  turtles:
    numbers: {any: 1 to 15}
    picture: turtle
    en: [turtle|turtles, on the sand, came, swam away]
    ja: [かめ|ひき, すなはま, い, やって 来《き》, 海《うみ》へ 帰《かえ》り]
    de: [Schildkröte|Schildkröten, am Strand, dazugekommen, weggeschwommen]
  pigs:
    numbers: {any: 1 to 20}
    picture: pig
    en: [pig|pigs, in the mud, came, ran off]
    ja: [ぶた|ひき, さくの 中《なか》, い, 入《はい》って 来《き》, 出《で》て 行《い》き]
    de: [Schwein|Schweine, im Matsch, dazugekommen, weggelaufen]
  cars:
    numbers: {any: 1 to 600}
    picture: car
    en: [car|cars, parked at the zoo, drove in, drove away]
    ja: [車《くるま》|台《だい》, ちゅう車場《しゃじょう》, とまって い, 入《はい》って 来《き》, 出《で》て 行《い》き]
    de: [Auto|Autos, auf dem Parkplatz, dazugekommen, weggefahren]
  boats:
    numbers: {any: 1 to 90}
    picture: boat
    en: [boat|boats, in the harbour, sailed in, sailed away]
    ja: [ヨット|そう, みなと, とまって い, 入《はい》って 来《き》, 出《で》て 行《い》き]
    de: [Boot|Boote, im Hafen, angekommen, weggesegelt]
  bus:
    numbers: {any: 3 to 55}
    en: [person|people, on the bus, got on, got off]
    ja: [おきゃくさん|人《にん》, バス, のって い, のって 来《き》, おり]
    de: [Fahrgast|Fahrgäste, im Bus, eingestiegen, ausgestiegen]
  playground:
    numbers: {any: 3 to 100}
    en: [child|children, on the playground, came out, went inside]
    ja: [子《こ》ども|人《にん》, 校《こう》てい, い, やって 来《き》, 帰《かえ》り]
    de: [Kind|Kinder, auf dem Schulhof, dazugekommen, hineingegangen]
  sheep:
    numbers: {any: 3 to 400}
    en: [sheep, in the meadow, came through the gate, wandered off]
    ja: [ひつじ|頭《とう》, おかの 上《うえ》, い, のぼって 来《き》, おりて 行《い》き]
    de: [Schaf|Schafe, auf dem Deich, dazugekommen, weitergezogen]
  train:
    numbers: {any: 12 to 900}
    en: [passenger|passengers, on the train, got on, got off]
    ja: [おきゃくさん|人《にん》, 電車《でんしゃ》, のって い, のって 来《き》, おり]
    de: [Person|Personen, im Zug, eingestiegen, ausgestiegen]
  bees:
    numbers: {any: 40 to 10000}
    en: [bee|bees, in the hive, flew in, flew out]
    ja: [みつばち|ひき, すばこ, い, もどって 来《き》, とんで 行《い》き]
    de: [Biene|Bienen, im Bienenstock, zurückgekommen, ausgeflogen]
  stadium:
    numbers: {any: 100 to 100000}
    en: [fan|fans, in the stadium, arrived, went home]
    ja: [おきゃくさん|人《にん》, 野球場《やきゅうじょう》, い, 入《はい》って 来《き》, 帰《かえ》り]
    de: [Fan|Fans, im Stadion, dazugekommen, gegangen]
  library:
    numbers: {any: 25 to 10000, start: 1000 to 10000, result: 1000 to 10000}
    en: [book|books, in the library, were returned, were borrowed]
    ja: [本《ほん》|さつ, 図書館《としょかん》, あり, 返《かえ》され, かし出《だ》され]
    de: [Buch|Bücher, in der Bücherei, zurückgegeben worden, ausgeliehen worden]
  parcels:
    numbers: {any: 25 to 30000}
    en: [parcel|parcels, in the warehouse, arrived, were sent out]
    ja: [にもつ|こ, そうこ, あり, 入《はい》って 来《き》, 送《おく》り出《だ》され]
    de: [Paket|Pakete, im Lager, angekommen, abgeholt worden]
  penguins:
    numbers: {any: 10 to 5000}
    en: [penguin|penguins, on the ice, climbed up, dived into the sea]
    ja: [ペンギン|羽《わ》, 氷《こおり》の 上《うえ》, い, 上《あ》がって 来《き》, 海《うみ》に とびこみ]
    de: [Pinguin|Pinguine, auf dem Eis, dazugekommen, ins Meer gesprungen]
stories:
  - situation: add-result
    pictures: true
    en: "{start thing}. {change} more {change>comes|come}. How many now?"
    ja: "{thing}が {start thing}。 {change thing} 来《く》ると、 {? thing}に なりますか。"
    de: "{start thing}. {change} {change>kommt|kommen} dazu. Wie viele sind es jetzt?"
  - situation: take-result
    pictures: true
    en: "{start thing}. {change} {change>goes|go} away. How many are left?"
    ja: "{thing}が {start thing}。 {change thing} へると、 のこりは {? thing}ですか。"
    de: "{start thing}. {change} {change>ist|sind} weg. Wie viele bleiben übrig?"
  - situation: add-result
    en: There {start>was|were} {start thing} {place}. Then {change} more {came}. How many {thing} are there now?
    ja: "{place}に、 {thing}が {start thing} {is}ます。 そこへ {change thing} {came}ました。 {thing}は {? thing}に なりましたか。"
    de: "{place} {start>war|waren} {start thing}. Dann {change>ist|sind} noch {change} {came}. Wie viele {thing} sind es jetzt?"
  - situation: add-change
    en: There {start>was|were} {start thing} {place}. Some more {came}, and now there are {result}. How many {thing} {came}?
    ja: "{place}に、 {thing}が {start thing} {is}ました。 {? thing}か {came}ました。 ぜんぶで {result thing}に なりました。 {? thing} ふえましたか。"
    de: "{place} {start>war|waren} {start thing}. Jetzt sind es {result}. Wie viele {thing} sind {came}?"
  - situation: add-start
    en: Some {thing} were {place}. Then {change} more {came}, and now there are {result}. How many were there at first?
    ja: "{place}に、 {thing}が {is}ました。 そこへ {change thing} {came}ました。 今《いま》は {result thing}です。 はじめは {? thing}でしたか。"
    de: "{place} sind jetzt {result thing}. Davon {change>ist|sind} {change} gerade erst {came}. Wie viele waren es vorher?"
  - situation: take-result
    en: There were {start thing} {place}. Then {change} of them {went}. How many {thing} are still there?
    ja: "{place}に、 {thing}が {start thing} {is}ました。 その うち {change thing}が {went}ました。 のこりは {? thing}ですか。"
    de: "{place} waren {start thing}. Davon {change>ist|sind} {change} {went}. Wie viele {thing} sind noch da?"
  - situation: take-change
    en: There were {start thing} {place}. Some {went}, and {result} {result>is|are} still there. How many {thing} {went}?
    ja: "{place}に、 {thing}が {start thing} {is}ました。 {? thing}かが {went}ました。 のこりは {result thing}です。 {? thing} へりましたか。"
    de: "{place} waren {start thing}. Jetzt {result>ist|sind} nur noch {result} da. Wie viele {thing} sind {went}?"
  - situation: take-start
    en: Some {thing} were {place}. After {change} {went}, {result} {result>was|were} left. How many were there at first?
    ja: "{place}に、 {thing}が {is}ました。 その うち {change thing}が {went}ました。 のこりは {result thing}です。 はじめは {? thing}でしたか。"
    de: "{change thing} {change>ist|sind} {went}. Jetzt {result>ist|sind} noch {result} {place}. Wie viele waren es vorher?"
  - situation: add-then-take
    en: There {start>was|were} {start thing} {place}. First {change} more {came}. Then {second} {went}. How many {thing} are there now?
    ja: "{place}に、 {thing}が {start thing} {is}ました。 {change thing} {came}ました。 その あと {second thing}が {went}ました。 今《いま》は {? thing}ですか。"
    de: "{place} {start>war|waren} {start thing}. Erst {change>ist|sind} {change} {came}, dann {second>ist|sind} {second} {went}. Wie viele sind es jetzt?"
  - situation: take-then-add
    en: There were {start thing} {place}. First {change} {went}. Later {second} {came}. How many {thing} are there now?
    ja: "{place}に、 {thing}が {start thing} {is}ました。 その うち {change thing}が {went}ました。 つぎに {second thing} {came}ました。 今《いま》は {? thing}ですか。"
    de: "{place} waren {start thing}. Erst {change>ist|sind} {change} {went}, später {second>ist|sind} {second} {came}. Wie viele sind es jetzt?"
