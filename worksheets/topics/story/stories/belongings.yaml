# Things that children have, get and use.
words:
  en: [thing, got, get, lost, lose]
  ja: [thing, got, lost]
  de: [thing, got, lost]
settings:
  apples:
    numbers: {any: 1 to 30}
    picture: apple
    en: [apple|apples, picked, pick, gave away, give away]
    ja: [りんご|こ, もらい, あげ]
    de: [Apfel|Äpfel, gepflückt, verschenkt]
  strawberries:
    numbers: {any: 1 to 25}
    picture: strawberry
    en: [strawberry|strawberries, picked, pick, ate, eat]
    ja: [いちご|こ, つみ, 食《た》べ]
    de: [Erdbeere|Erdbeeren, gepflückt, gegessen]
  balloons:
    numbers: {any: 1 to 20}
    picture: balloon
    en: [balloon|balloons, blew up, blow up, popped, pop]
    ja: [風船《ふうせん》|こ, もらい, あげ]
    de: [Luftballon|Luftballons, aufgeblasen, verschenkt]
  pencils:
    numbers: {any: 1 to 36}
    picture: pencil
    en: [pencil|pencils, bought, buy, gave away, give away]
    ja: [えんぴつ|本《ほん》, 買《か》い, あげ]
    de: [Stift|Stifte, gekauft, verschenkt]
  carrots:
    numbers: {any: 1 to 20}
    picture: carrot
    en: [carrot|carrots, pulled up, pull up, cooked, cook]
    ja: [にんじん|本《ほん》, もらい, 使《つか》い]
    de: [Möhre|Möhren, geerntet, verfüttert]
  tulips:
    numbers: {any: 1 to 30}
    picture: tulip
    en: [flower|flowers, picked, pick, gave away, give away]
    ja: [花《はな》|本《ほん》, つみ, あげ]
    de: [Tulpe|Tulpen, gepflückt, verschenkt]
  cupcakes:
    numbers: {any: 1 to 24}
    picture: cupcake
    en: [cupcake|cupcakes, baked, bake, sold, sell]
    ja: [ケーキ|こ, 作《つく》り, くばり]
    de: [Muffin|Muffins, gebacken, verteilt]
  eggs:
    numbers: {any: 1 to 20}
    picture: egg
    en: [egg|eggs, collected, collect, used, use]
    ja: [たまご|こ, 買《か》い, 使《つか》い]
    de: [Ei|Eier, geholt, verbraucht]
  stars:
    numbers: {any: 1 to 60}
    picture: star
    en: [star|stars, cut out, cut out, gave away, give away]
    ja: [星《ほし》の かざり|こ, 作《つく》り, あげ]
    de: [Stern|Sterne, gebastelt, verschenkt]
  stickers:
    numbers: {any: 1 to 400}
    en: [sticker|stickers, got, get, gave away, give away]
    ja: [シール|まい, もらい, 使《つか》い]
    de: [Sticker, bekommen, verschenkt]
  marbles:
    numbers: {any: 1 to 150}
    en: [marble|marbles, won, win, lost, lose]
    ja: [ビー玉《だま》|こ, もらい, あげ]
    de: [Murmel|Murmeln, gewonnen, verloren]
  paper:
    numbers: {any: 1 to 500}
    en: [sheet of paper|sheets of paper, got, get, used, use]
    ja: [色紙《いろがみ》|まい, もらい, 使《つか》い]
    de: [Blatt Papier, geholt, verbraucht]
  acorns:
    numbers: {any: 1 to 120}
    en: [acorn|acorns, found, find, dropped, drop]
    ja: [どんぐり|こ, ひろい, 使《つか》い]
    de: [Kastanie|Kastanien, gefunden, verbastelt]
  cards:
    numbers: {any: 2 to 700}
    en: [trading card|trading cards, bought, buy, sold, sell]
    ja: [カード|まい, 買《か》い, あげ]
    de: [Sammelkarte|Sammelkarten, gekauft, verkauft]
  beads:
    numbers: {any: 5 to 2000}
    en: [bead|beads, bought, buy, used, use]
    ja: [ビーズ|こ, 買《か》い, 使《つか》い]
    de: [Perle|Perlen, gekauft, verbraucht]
  stamps:
    numbers: {any: 3 to 1500}
    en: [stamp|stamps, collected, collect, gave away, give away]
    ja: [切手《きって》|まい, 集《あつ》め, あげ]
    de: [Briefmarke|Briefmarken, gesammelt, verschenkt]
  bricks:
    numbers: {any: 5 to 3000}
    en: [toy brick|toy bricks, got, get, gave away, give away]
    ja: [ブロック|こ, もらい, あげ]
    de: [Baustein|Bausteine, bekommen, verschenkt]
stories:
  - situation: parts-total
    pictures: true
    en: "{first thing} and {second thing}. How many altogether?"
    ja: "{thing}が 左《ひだり》に {first thing}、 右《みぎ》に {second thing}。 あわせて {? thing}ですか。"
    de: "{first thing} und {second thing}. Wie viele sind es zusammen?"
  - situation: take-result
    pictures: true
    en: "{start thing}. Take {change} away. How many are left?"
    ja: "{thing}が {start thing}。 {change thing} あげると、 のこりは {? thing}ですか。"
    de: "{start thing}. Nimm {change} weg. Wie viele bleiben übrig?"
  - situation: add-result
    en: "{A} had {start thing}. {A>he|she} {got} {change} more. How many {thing} does {A>he|she} have now?"
    ja: "{A}さんは {thing}を {start thing} 持《も》って いました。 今日《きょう》、 {change thing} {got}ました。 ぜんぶで {? thing}に なりましたか。"
    de: "{A} hatte {start thing} und hat noch {change} {got}. Wie viele {thing} hat {A>er|sie} jetzt?"
  - situation: add-change
    en: "{A} had {start thing} and {got} some more. Now {A>he|she} has {result}. How many {thing} did {A>he|she} {get}?"
    ja: "{A}さんは {thing}を {start thing} 持《も》って いました。 {? thing}か {got}ました。 今《いま》は {result thing}です。 {? thing} {got}ましたか。"
    de: "{A} hatte {start thing} und hat noch einige {got}. Jetzt sind es {result}. Wie viele hat {A>er|sie} {got}?"
  - situation: add-start
    en: "{A} had some {thing} and {got} {change} more. Now {A>he|she} has {result}. How many did {A>he|she} have at first?"
    ja: "{A}さんは {thing}を {? thing}か 持《も》って いました。 今日《きょう》 {change thing} {got}ました。 今《いま》は {result thing}です。 はじめに {? thing} 持《も》って いましたか。"
    de: "{A} hatte schon einige {thing} und hat noch {change} {got}. Jetzt sind es {result}. Wie viele hatte {A>er|sie} am Anfang?"
  - situation: take-result
    en: "{A} had {start thing}. {A>he|she} {lost} {change} of them. How many {thing} does {A>he|she} have left?"
    ja: "{A}さんは {thing}を {start thing} 持《も》って いました。 {change thing} {lost}ました。 のこりは {? thing}ですか。"
    de: "{A} hatte {start thing} und hat {change} davon {lost}. Wie viele {thing} hat {A>er|sie} noch?"
  - situation: take-change
    en: "{A} had {start thing} and {lost} some. Now {A>he|she} has {result}. How many {thing} did {A>he|she} {lose}?"
    ja: "{A}さんは {thing}を {start thing} 持《も》って いました。 {? thing}か {lost}ました。 のこりは {result thing}です。 {? thing} {lost}ましたか。"
    de: "{A} hatte {start thing}. Jetzt hat {A>er|sie} nur noch {result}. Wie viele hat {A>er|sie} {lost}?"
  - situation: take-start
    en: "{A} {lost} {change} of {A>his|her} {thing}. {A>he|she} has {result} left. How many did {A>he|she} have at first?"
    ja: "{A}さんは {thing}を {change thing} {lost}ました。 まだ {result thing} のこって います。 はじめに {? thing} ありましたか。"
    de: "{A} hat {change thing} {lost} und hat noch {result} übrig. Wie viele hatte {A>er|sie} am Anfang?"
  - situation: parts-total
    en: "{A} has {first thing} and {B} has {second}. How many {thing} do they have altogether?"
    ja: "{thing}を {A}さんは {first thing}、 {B}さんは {second thing} 持《も》って います。 あわせて {? thing}ですか。"
    de: "{A} hat {first thing}, {B} hat {second}. Wie viele {thing} haben sie zusammen?"
  - situation: parts-addend
    en: Together {A} and {B} have {total thing}. {A} has {first}. How many does {B} have?
    ja: "{A}さんと {B}さんは、 {thing}を あわせて {total thing} 持《も》って います。 {A}さんの 分《ぶん》は {first thing}です。 {B}さんの 分《ぶん》は {? thing}ですか。"
    de: "{A} und {B} haben zusammen {total thing}. {A} hat {first}. Wie viele hat {B}?"
  - situation: difference-more
    en: "{A} has {big thing}. {B} has {small}. How many more {thing} does {A} have than {B}?"
    ja: "{thing}を {A}さんは {big thing}、 {B}さんは {small thing} 持《も》って います。 {A}さんの ほうが {? thing} 多《おお》いですか。"
    de: "{A} hat {big thing}, {B} hat {small}. Wie viele {thing} hat {A} mehr als {B}?"
  - situation: difference-fewer
    en: "{A} has {small thing}. {B} has {big}. How many fewer {thing} does {A} have than {B}?"
    ja: "{thing}を {A}さんは {small thing}、 {B}さんは {big thing} 持《も》って います。 {A}さんの ほうが {? thing} 少《すく》ないですか。"
    de: "{A} hat {small thing}, {B} hat {big}. Wie viele {thing} hat {A} weniger als {B}?"
  - situation: bigger-more
    en: "{A} has {small thing}. {B} has {gap} more than {A}. How many {thing} does {B} have?"
    ja: "{A}さんは {thing}を {small thing} 持《も》って います。 {B}さんは、 {A}さんより {gap thing} 多《おお》く 持《も》って います。 {B}さんは {? thing} 持《も》って いますか。"
    de: "{A} hat {small thing}. {B} hat {gap} mehr als {A}. Wie viele {thing} hat {B}?"
  - situation: bigger-fewer
    en: "{A} has {small thing}. That is {gap} fewer than {B} has. How many {thing} does {B} have?"
    ja: "{A}さんは {thing}を {small thing} 持《も》って います。 これは、 {B}さんより {gap thing} 少《すく》ないです。 {B}さんは {? thing} 持《も》って いますか。"
    de: "{A} hat {small thing}. Das {gap>ist|sind} {gap} weniger, als {B} hat. Wie viele {thing} hat {B}?"
  - situation: smaller-fewer
    en: "{A} has {big thing}. {B} has {gap} fewer than {A}. How many {thing} does {B} have?"
    ja: "{A}さんは {thing}を {big thing} 持《も》って います。 {B}さんは、 {A}さんより {gap thing} 少《すく》ないです。 {B}さんは {? thing} 持《も》って いますか。"
    de: "{A} hat {big thing}. {B} hat {gap} weniger als {A}. Wie viele {thing} hat {B}?"
  - situation: smaller-more
    en: "{A} has {big thing}. That is {gap} more than {B} has. How many {thing} does {B} have?"
    ja: "{A}さんは {thing}を {big thing} 持《も》って います。 これは、 {B}さんより {gap thing} 多《おお》いです。 {B}さんは {? thing} 持《も》って いますか。"
    de: "{A} hat {big thing}. Das {gap>ist|sind} {gap} mehr, als {B} hat. Wie viele {thing} hat {B}?"
  - situation: times-bigger
    numbers: {times: 2 to 9}
    en: "{A} has {small thing}. {B} has {times fold} as many. How many {thing} does {B} have?"
    ja: "{A}さんは {thing}を {small thing} 持《も》って います。 {B}さんは、 その {times fold} 持《も》って います。 {B}さんは {? thing} 持《も》って いますか。"
    de: "{A} hat {small thing}. {B} hat {times fold} so viele. Wie viele {thing} hat {B}?"
  - situation: times-smaller
    numbers: {times: 2 to 9}
    en: "{A} has {big thing}. That is {times fold} as many as {B} has. How many {thing} does {B} have?"
    ja: "{A}さんは {thing}を {big thing} 持《も》って います。 これは、 {B}さんの {times fold}です。 {B}さんは {? thing} 持《も》って いますか。"
    de: "{A} hat {big thing}. Das sind {times fold} so viele, wie {B} hat. Wie viele {thing} hat {B}?"
  - situation: times-factor
    numbers: {times: 2 to 9}
    answer: fold
    en: "{A} has {big thing} and {B} has {small}. How many times as many {thing} as {B} does {A} have?"
    ja: "{thing}を {A}さんは {big thing}、 {B}さんは {small thing} 持《も》って います。 {A}さんの {thing}の 数《かず》は、 {B}さんの {? fold}ですか。"
    de: "{A} hat {big thing}, {B} hat {small}. Wievielmal so viele {thing} wie {B} hat {A}?"
  - situation: take-twice
    en: "{A} had {start thing}. {A>he|she} {lost} {change} yesterday and {second} today. How many {thing} are left?"
    ja: "{thing}が {start thing} ありました。 {A}さんは きのう {change thing}、 今日《きょう》 {second thing} {lost}ました。 のこりは {? thing}ですか。"
    de: "{A} hatte {start thing}. Gestern hat {A>er|sie} {change} {lost} und heute {second}. Wie viele {thing} sind übrig?"
  - situation: take-then-add
    en: "{A} had {start thing} and {lost} {change}. Then {A>he|she} {got} {second} more. How many {thing} does {A>he|she} have now?"
    ja: "{A}さんは、 {start thing} あった {thing}を {change thing} {lost}ました。 その あと {second thing} {got}ました。 今《いま》は {? thing}ですか。"
    de: "{A} hatte {start thing} und hat {change} {lost}. Dann hat {A>er|sie} wieder {second} {got}. Wie viele sind es jetzt?"
  - situation: compare-then-total
    en: "{A} has {small thing}. {B} has {gap} more than {A}. How many {thing} do the two have together?"
    ja: "{A}さんは {thing}を {small thing} 持《も》って います。 {B}さんは、 {A}さんより {gap thing} 多《おお》く 持《も》って います。 二人《ふたり》 あわせて {? thing}ですか。"
    de: "{A} hat {small thing}. {B} hat {gap} mehr als {A}. Wie viele {thing} haben beide zusammen?"
  - situation: times-then-total
    numbers: {times: 2 to 6}
    en: "{A} has {small thing}. {B} has {times fold} as many. How many {thing} do the two have together?"
    ja: "{A}さんは {thing}を {small thing} 持《も》って います。 {B}さんは、 その {times fold} 持《も》って います。 二人《ふたり》 あわせて {? thing}ですか。"
    de: "{A} hat {small thing}. {B} hat {times fold} so viele. Wie viele {thing} haben beide zusammen?"
