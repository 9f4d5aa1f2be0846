# Equal groups, in bags, boxes and vases.
numbers: {groups: 2 to 40, any: 2 to 1000}
words:
  en: [thing, group, in]
  ja: [thing, group, put]
  de: [thing, group, into, in_each]
settings:
  oranges:
    numbers: {size: 3 to 10}
    en: [oranges, bag|bags, in]
    ja: [みかん|こ, ふくろ|ふくろ, 入《い》れ]
    de: [Orangen, Netz|Netze, in jedes Netz, in jedem Netz]
  biscuits:
    numbers: {size: 2 to 8, groups: 2 to 15}
    en: [biscuits, plate|plates, on]
    ja: [クッキー|まい, さら|さら, のせ]
    de: [Kekse, Teller, auf jeden Teller, auf jedem Teller]
  roses:
    numbers: {size: 3 to 12, groups: 2 to 20}
    en: [roses, vase|vases, in]
    ja: [ばら|本《ほん》, 花《か》びん|こ, さし]
    de: [Rosen, Vase|Vasen, in jede Vase, in jeder Vase]
  eggs:
    numbers: {size: 4 to 12 by 2, groups: 2 to 20}
    en: [eggs, carton|cartons, in]
    ja: [たまご|こ, パック|パック, つめ]
    de: [Eier, Karton|Kartons, in jeden Karton, in jedem Karton]
  crayons:
    numbers: {size: 5 to 24}
    en: [crayons, box|boxes, in]
    ja: [クレヨン|本《ほん》, 箱《はこ》|箱《はこ》, 入《い》れ]
    de: [Buntstifte, Schachtel|Schachteln, in jede Schachtel, in jeder Schachtel]
  photos:
    numbers: {size: 2 to 8, groups: 3 to 60}
    en: [photos, page|pages, on]
    ja: [写真《しゃしん》|まい, アルバムの ページ|ページ, はり]
    de: [Fotos, Albumseite|Albumseiten, auf jede Seite, auf jeder Seite]
  fish:
    numbers: {size: 3 to 15, groups: 2 to 12}
    en: [goldfish, tank|tanks, in]
    ja: [めだか|ひき, 水《すい》そう|こ, 入《い》れ]
    de: [Fische, Becken, in jedes Becken, in jedem Becken]
  balls:
    numbers: {size: 3 to 6, groups: 2 to 50}
    en: [tennis balls, tube|tubes, in]
    ja: [テニスボール|こ, ケース|ケース, 入《い》れ]
    de: [Tennisbälle, Dose|Dosen, in jede Dose, in jeder Dose]
  beads:
    numbers: {size: 6 to 60, groups: 2 to 16}
    en: [beads, string|strings, on]
    ja: [ビーズ|こ, ひも|本《ほん》, 通《とお》し]
    de: [Perlen, Schnur|Schnüre, auf jede Schnur, auf jeder Schnur]
  library:
    numbers: {size: 6 to 45, groups: 2 to 20}
    en: [books, shelf|shelves, on]
    ja: [本《ほん》|さつ, たな|だん, ならべ]
    de: [Bücher, Regalbrett|Regalbretter, auf jedes Brett, auf jedem Brett]
  seeds:
    numbers: {size: 2 to 7, groups: 3 to 60}
    en: [seeds, pot|pots, in]
    ja: [たね|こ, うえ木《き》ばち|はち, まき]
    de: [Samen, Topf|Töpfe, in jeden Topf, in jedem Topf]
  bottles:
    numbers: {size: 6 to 24 by 2}
    en: [bottles, crate|crates, in]
    ja: [ジュース|本《ほん》, 箱《はこ》|箱《はこ》, つめ]
    de: [Flaschen, Kiste|Kisten, in jede Kiste, in jeder Kiste]
  cupcakes:
    numbers: {size: 4 to 12, groups: 2 to 24}
    en: [muffins, tray|trays, on]
    ja: [ドーナツ|こ, トレー|まい, のせ]
    de: [Brezeln, Blech|Bleche, auf jedes Blech, auf jedem Blech]
  cards:
    numbers: {size: 3 to 15, groups: 2 to 70}
    en: [cards, envelope|envelopes, in]
    ja: [カード|まい, ふうとう|まい, 入《い》れ]
    de: [Karten, Umschlag|Umschläge, in jeden Umschlag, in jedem Umschlag]
  potatoes:
    numbers: {size: 5 to 30, groups: 2 to 12}
    en: [potatoes, basket|baskets, in]
    ja: [さつまいも|本《ほん》, かご|かご, 入《い》れ]
    de: [Kartoffeln, Korb|Körbe, in jeden Korb, in jedem Korb]
stories:
  - situation: groups-product
    en: There are {groups group} with {size thing} {in} each. How many {thing} are there in all?
    ja: "{thing}を {group}に {size thing}ずつ {put}ます。 {groups group}分《ぶん》では、 {thing}は {? thing}に なりますか。"
    de: "{A} hat {groups group}. {in_each} sind {size thing}. Wie viele {thing} sind es zusammen?"
  - situation: groups-product
    en: "{A} puts {size thing} {in} each {1>group}. How many {thing} does {A>he|she} need for {groups group}?"
    ja: "{group}が {groups group} あります。 {thing}を {size thing}ずつ {put}ます。 {thing}は ぜんぶで {? thing} いりますか。"
    de: "{into} kommen {size thing}. Wie viele {thing} braucht {A} für {groups group}?"
  - situation: groups-size
    en: "{A} puts {total thing} {in} {groups group}, the same number {in} each. How many {thing} are {in} each {1>group}?"
    ja: "{total thing}の {thing}を、 {group}に 同《おな》じ 数《かず》ずつ {put}ました。 ちょうど {groups group}に なりました。 {1 group}分《ぶん》は {? thing}ですか。"
    de: "{A} verteilt {total thing} gleichmäßig auf {groups group}. Wie viele {thing} kommen {into}?"
  - situation: groups-count
    answer: group
    en: "{A} has {total thing} and puts {size} {in} each {1>group}. How many {group} does {A>he|she} use?"
    ja: "{total thing}の {thing}を、 {group}に {size thing}ずつ {put}ます。 {group}は {? group}に なりますか。"
    de: "{A} hat {total thing}. {into} kommen {size}. Wie viele {group} braucht {A>er|sie}?"
  - situation: remainder-up
    answer: group
    en: Up to {size thing} can go {in} each {1>group}. How many {group} does {A} need for all of {A>his|her} {total thing}?
    ja: "{total thing}の {thing}を、 {group}に {size thing}ずつ {put}ます。 {thing}が あまらないように するには、 {group}は {? group} いりますか。"
    de: "{into} passen {size thing}. Wie viele {group} braucht {A}, um alle {total thing} unterzubringen?"
  - situation: remainder-down
    answer: group
    en: "{A} has {total thing}. It takes {size} to fill each {1>group}. How many {group} can {A>he|she} fill completely?"
    ja: "{total thing}の {thing}を、 {group}に {size thing}ずつ {put}ます。 {size thing} そろった {group}は、 {? group} できますか。"
    de: "{A} hat {total thing}. {into} passen {size}. Wie viele {group} werden ganz voll?"
  - situation: remainder-left
    en: "{A} has {total thing}. {A>he|she} fills as many {group} as {A>he|she} can, with {size} {in} each. How many {thing} are left over?"
    ja: "{total thing}の {thing}を、 {group}に {size thing}ずつ、 できるだけ たくさん {put}ます。 {thing}は {? thing} あまりますか。"
    de: "{A} hat {total thing} und füllt möglichst viele {group} mit je {size} Stück. Wie viele {thing} bleiben übrig?"
  - situation: groups-then-add
    numbers: {change: 2 to 40}
    en: "{A} has {groups group} with {size thing} {in} each, and {change} more {thing} besides. How many {thing} is that in all?"
    ja: "{thing}を {group}に {size thing}ずつ {put}ました。 {group}は {groups group}に なり、 まだ {change thing} のこって います。 {thing}は ぜんぶで {? thing}ですか。"
    de: "{A} hat {groups group} und dazu {change} einzelne {thing}. {in_each} sind {size thing}. Wie viele {thing} sind es zusammen?"
  - situation: groups-then-take
    numbers: {change: 2 to 60}
    en: There are {groups group} with {size thing} {in} each. {A} takes away {change} of the {thing}. How many {thing} are left?
    ja: "{thing}を {size thing}ずつ、 {groups group}分《ぶん》 用意《ようい》しました。 そこから {change thing} とると、 のこりは {? thing}ですか。"
    de: "{A} hat {groups group}. {in_each} sind {size thing}. {A>er|sie} nimmt insgesamt {change thing} weg. Wie viele bleiben übrig?"
  - situation: take-then-group
    numbers: {change: 2 to 50}
    answer: group
    en: "{A} has {total thing} and gives {change} to {B}. {A>he|she} puts the rest {in} {group}, {size} {in} each. How many {group} does {A>he|she} use?"
    ja: "{total thing}の {thing}の うち、 {change thing}を {B}さんに あげました。 のこりを {group}に {size thing}ずつ {put}ます。 {group}は {? group}に なりますか。"
    de: "{A} hat {total thing} und gibt {B} {change} ab. Vom Rest kommen {into} {size}. Wie viele {group} braucht {A}?"
  - situation: add-then-round-up
    numbers: {first: 5 to 150}
    answer: group
    en: "{A} brings {first thing} and {B} brings {second}. Up to {size} can go {in} each {1>group}. How many {group} do they need for all the {thing}?"
    ja: "{thing}を {A}さんが {first thing}、 {B}さんが {second thing} 持《も》って きました。 あわせて、 {group}に {size thing}ずつ のこさず {put}ます。 {group}は {? group} いりますか。"
    de: "{A} bringt {first thing}, {B} bringt {second}. {into} passen {size}. Wie viele {group} brauchen sie für alle {thing}?"
  - situation: take-then-round-down
    numbers: {change: 2 to 50}
    answer: group
    en: "{A} has {total thing} and gives away {change}. It takes {size} to fill each {1>group}. How many {group} can {A>he|she} fill completely with the rest?"
    ja: "{total thing}の {thing}の うち、 {change thing}を あげました。 のこりを {group}に {size thing}ずつ {put}ます。 {size thing} そろった {group}は {? group} できますか。"
    de: "{A} hat {total thing} und verschenkt {change}. {into} passen {size}. Wie viele {group} werden mit dem Rest ganz voll?"
