# Equal groups, in bags, boxes and vases. Japanese `counted` names the container unless its counter does.
numbers: {groups: 2 to 25, any: 2 to 1000}
words:
  en: [thing, group, in]
  ja: [thing, group, put, counted]
  de: [thing, group, into, in_each]
settings:
  oranges:
    numbers: {size: 3 to 10}
    en: [oranges, bag|bags, in]
    ja: [みかん|こ, ふくろ|ふくろ, 入《い》れ, ふくろ]
    de: [Orangen, Netz|Netze, in jedes Netz, in jedem Netz]
  biscuits:
    numbers: {size: 2 to 8, groups: 2 to 15}
    en: [biscuits, plate|plates, on]
    ja: [クッキー|こ, おさら|まい, のせ, おさら □まい]
    de: [Kekse, Teller, auf jeden Teller, auf jedem Teller]
  roses:
    numbers: {size: 3 to 12, groups: 2 to 20}
    en: [roses, vase|vases, in]
    ja: [ばら|本《ほん》, 花《か》びん|こ, さし, 花《か》びん □こ]
    de: [Rosen, Vase|Vasen, in jede Vase, in jeder Vase]
  eggs:
    numbers: {size: 4 to 12 by 2, groups: 2 to 20}
    en: [eggs, carton|cartons, in]
    ja: [たまご|こ, パック|パック, つめ, パック]
    de: [Eier, Karton|Kartons, in jeden Karton, in jedem Karton]
  crayons:
    numbers: {size: 5 to 24}
    en: [crayons, box|boxes, in]
    ja: [クレヨン|本《ほん》, 箱《はこ》|箱《はこ》, 入《い》れ, 箱《はこ》]
    de: [Buntstifte, Schachtel|Schachteln, in jede Schachtel, in jeder Schachtel]
  photos:
    numbers: {size: 2 to 8, groups: 3 to 30}
    en: [photos, page|pages, on]
    ja: [写真《しゃしん》|まい, 画用紙《がようし》|まい, はり, 画用紙《がようし》 □まい]
    de: [Fotos, Albumseite|Albumseiten, auf jede Seite, auf jeder Seite]
  shells:
    numbers: {size: 3 to 15, groups: 2 to 12}
    en: [shells, bucket|buckets, in]
    ja: [貝《かい》がら|こ, バケツ|こ, 入《い》れ, バケツ □こ]
    de: [Muscheln, Eimer, in jeden Eimer, in jedem Eimer]
  balls:
    numbers: {size: 3 to 6, groups: 2 to 20}
    en: [tennis balls, tube|tubes, in]
    ja: [テニスボール|こ, ケース|ケース, 入《い》れ, ケース]
    de: [Tennisbälle, Dose|Dosen, in jede Dose, in jeder Dose]
  beads:
    numbers: {size: 6 to 60, groups: 2 to 16}
    en: [beads, jar|jars, in]
    ja: [ビーズ|こ, びん|こ, 入《い》れ, びん □こ]
    de: [Perlen, Glas|Gläser, in jedes Glas, in jedem Glas]
  library:
    numbers: {size: 6 to 45, groups: 2 to 20}
    en: [books, shelf|shelves, on]
    ja: [本《ほん》|さつ, 本《ほん》だな|だん, ならべ, 本《ほん》だな □だん]
    de: [Bücher, Regalbrett|Regalbretter, auf jedes Brett, auf jedem Brett]
  seeds:
    numbers: {size: 5 to 30, groups: 3 to 20}
    en: [seeds, packet|packets, in]
    ja: [たね|こ, ふくろ|ふくろ, 入《い》れ, ふくろ]
    de: [Samen, Tütchen, in jedes Tütchen, in jedem Tütchen]
  bottles:
    numbers: {size: 6 to 24 by 2}
    en: [bottles, crate|crates, in]
    ja: [ジュース|本《ほん》, 箱《はこ》|箱《はこ》, つめ, 箱《はこ》]
    de: [Flaschen, Kiste|Kisten, in jede Kiste, in jeder Kiste]
  cupcakes:
    numbers: {size: 4 to 12, groups: 2 to 24}
    en: [muffins, tray|trays, on]
    ja: [ドーナツ|こ, トレー|まい, のせ, トレー □まい]
    de: [Brezeln, Blech|Bleche, auf jedes Blech, auf jedem Blech]
  cards:
    numbers: {size: 3 to 15, groups: 2 to 25}
    en: [cards, envelope|envelopes, in]
    ja: [カード|まい, ふうとう|まい, 入《い》れ, ふうとう □まい]
    de: [Karten, Umschlag|Umschläge, in jeden Umschlag, in jedem Umschlag]
  potatoes:
    numbers: {size: 5 to 30, groups: 2 to 12}
    en: [potatoes, basket|baskets, in]
    ja: [さつまいも|本《ほん》, かご|こ, 入《い》れ, かご □こ]
    de: [Kartoffeln, Korb|Körbe, in jeden Korb, in jedem Korb]
stories:
  - situation: groups-product
    en: There are {groups group} with {size thing} {in} each. How many {thing} are there altogether?
    ja: "{thing}を、 {1 counted}に {size thing}ずつ {put}ます。 {groups counted}分《ぶん》では、 {thing}は {? thing}に なりますか。"
    de: "{A} hat {groups group}. {in_each} sind {size thing}. Wie viele {thing} sind es zusammen?"
  - situation: groups-product
    en: "{A} puts {size thing} {in} each {1>group}. How many {thing} does {A>he|she} need for {groups group}?"
    ja: "{A}さんは、 {thing}を {1 counted}に {size thing}ずつ {put}ます。 {groups counted}分《ぶん》では、 {thing}は ぜんぶで {? thing} いりますか。"
    de: "{into} kommen {size thing}. Wie viele {thing} braucht {A} für {groups group}?"
  - situation: groups-size
    en: "{A} puts {total thing} {in} {groups group}, the same number {in} each. How many {thing} are {in} each {1>group}?"
    ja: "{total thing}の {thing}を、 {groups counted}に 同《おな》じ 数《かず》ずつ {put}ます。 {1 counted}分《ぶん》は {? thing}に なりますか。"
    de: "{A} verteilt {total thing} gleichmäßig auf {groups group}. Wie viele {thing} kommen {into}?"
  - situation: groups-count
    answer: group
    en: "{A} has {total thing} and puts {size} {in} each {1>group}. How many {group} does {A>he|she} use?"
    ja: "{total thing}の {thing}を、 {1 counted}に {size thing}ずつ {put}ます。 {group}は {? group} いりますか。"
    de: "{A} hat {total thing}. {into} kommen {size}. Wie viele {group} braucht {A>er|sie}?"
  - situation: remainder-up
    answer: group
    en: "{A} has {total thing}. Each {1>group} holds {size}. How many {group} does {A>he|she} need for all the {thing}?"
    ja: "{total thing}の {thing}を、 {1 counted}に {size thing}ずつ {put}ます。 {thing}が のこらないように するには、 {group}は {? group} いりますか。"
    de: "{A} hat {total thing}. {into} passen {size}. Wie viele {group} braucht {A>er|sie} für alle {thing}?"
  - situation: remainder-down
    answer: group
    en: "{A} has {total thing}. Each {1>group} holds {size}. How many {group} can {A>he|she} fill completely?"
    ja: "{total thing}の {thing}を、 {1 counted}に {size thing}ずつ {put}ます。 {size thing} そろった {group}は、 {? group} できますか。"
    de: "{A} hat {total thing}. {into} passen {size}. Wie viele {group} werden ganz voll?"
  - situation: remainder-left
    en: "{A} has {total thing} and puts {size} {in} each {1>group}, until there are too few for another {1>group}. How many {thing} are left over?"
    ja: "{total thing}の {thing}を、 {1 counted}に {size thing}ずつ {put}ます。 さいごに、 {thing}は {? thing} あまりますか。"
    de: "{A} hat {total thing}. {into} kommen genau {size}, solange der Vorrat reicht. Wie viele {thing} bleiben übrig?"
  - situation: groups-then-add
    numbers: {change: 2 to 12}
    en: "{A} has {groups group} with {size thing} {in} each, and {change} extra {thing}. How many {thing} is that altogether?"
    ja: "{thing}を {1 counted}に {size thing}ずつ {put}ました。 {groups counted}分《ぶん》 できて、 {change thing} あまりました。 {thing}は ぜんぶで {? thing}ですか。"
    de: "{A} hat {groups group}. {in_each} sind {size thing}. Dazu kommen {change} einzelne {thing}. Wie viele {thing} sind es zusammen?"
  - situation: groups-then-take
    numbers: {change: 2 to 60}
    en: "{A} has {groups group} with {size thing} {in} each. {A>he|she} gives {change} of the {thing} to {B}. How many {thing} are left?"
    ja: "{thing}が {1 counted}に {size thing}ずつ、 {groups counted}分《ぶん》 あります。 その うち {change thing}を {B}さんに あげると、 のこりは {? thing}ですか。"
    de: "{A} hat {groups group}. {in_each} sind {size thing}. {A>er|sie} schenkt {B} {change thing}. Wie viele {thing} bleiben übrig?"
  - situation: take-then-group
    numbers: {change: 2 to 50}
    answer: group
    en: "{A} has {total thing} and gives {change} to {B}. {A>he|she} puts the rest {in} {group}, {size} {in} each. How many {group} does {A>he|she} use?"
    ja: "{total thing}の {thing}の うち、 {change thing}を {B}さんに あげました。 のこりを {1 counted}に {size thing}ずつ {put}ます。 {group}は {? group} いりますか。"
    de: "{A} hat {total thing} und gibt {B} {change} ab. Vom Rest kommen {into} {size}. Wie viele {group} braucht {A}?"
  - situation: add-then-round-up
    numbers: {first: 5 to 80, second: 5 to 80, groups: 2 to 12}
    answer: group
    en: "{A} brings {first thing} and {B} brings {second}. Each {1>group} holds {size}. How many {group} do they need for all the {thing}?"
    ja: "{thing}を {A}さんが {first thing}、 {B}さんが {second thing} 持《も》って きました。 これを ぜんぶ、 {1 counted}に {size thing}ずつ {put}ます。 {group}は {? group} いりますか。"
    de: "{A} bringt {first thing}, {B} bringt {second}. {into} passen {size}. Wie viele {group} brauchen sie für alle {thing}?"
  - situation: take-then-round-down
    numbers: {change: 2 to 50}
    answer: group
    en: "{A} has {total thing} and gives away {change}. Each {1>group} holds {size}. How many {group} can {A>he|she} fill completely with the rest?"
    ja: "{total thing}の {thing}の うち、 {change thing}を あげました。 のこりを {1 counted}に {size thing}ずつ {put}ます。 {size thing} そろった {group}は {? group} できますか。"
    de: "{A} hat {total thing} und verschenkt {change}. {into} passen {size}. Wie viele {group} werden mit dem Rest ganz voll?"
