# What children do and count.
words:
  en: [thing, did, do]
  ja: [thing, did]
  de: [thing, did]
settings:
  pages:
    numbers: {any: 2 to 160}
    en: [page|pages, read, read]
    ja: [本《ほん》|ページ, 読《よ》み]
    de: [Seite|Seiten, gelesen]
  shells:
    numbers: {any: 1 to 80}
    en: [shell|shells, found, find]
    ja: [貝《かい》がら|こ, ひろい]
    de: [Muschel|Muscheln, gefunden]
  cranes:
    numbers: {any: 1 to 60}
    en: [paper plane|paper planes, folded, fold]
    ja: [おりづる|羽《わ》, おり]
    de: [Papierflieger, gefaltet]
  jumps:
    numbers: {any: 3 to 300}
    en: [jump|jumps, did, do]
    ja: [なわとび|回《かい》, とび]
    de: [Seilsprung|Seilsprünge, geschafft]
  tomatoes:
    numbers: {any: 1 to 70}
    en: [tomato|tomatoes, picked, pick]
    ja: [ミニトマト|こ, つみ]
    de: [Tomate|Tomaten, geerntet]
  snails:
    numbers: {any: 1 to 20}
    en: [snail|snails, spotted, spot]
    ja: [かたつむり|ひき, 見《み》つけ]
    de: [Schnecke|Schnecken, entdeckt]
  cans:
    numbers: {any: 2 to 350}
    en: [can|cans, collected, collect]
    ja: [あきかん|こ, 集《あつ》め]
    de: [Pfandflasche|Pfandflaschen, gesammelt]
  points:
    numbers: {any: 5 to 100000}
    en: [point|points, scored, score]
    ja: [ゲームの ポイント|点《てん》, とり]
    de: [Punkt|Punkte, erzielt]
  seeds:
    numbers: {any: 2 to 200}
    en: [seed|seeds, planted, plant]
    ja: [あさがおの たね|こ, まき]
    de: [Bohne|Bohnen, gesät]
stories:
  - situation: parts-total
    en: "{A} {did} {first thing} on Monday and {second} on Tuesday. How many {thing} is that altogether?"
    ja: "{A}さんは {thing}を、 きのう {first thing}、 今日《きょう》 {second thing} {did}ました。 あわせて {? thing} {did}ましたか。"
    de: "{A} hat am Montag {first thing} {did} und am Dienstag {second}. Wie viele sind das zusammen?"
  - situation: parts-addend
    en: "{A} {did} {total thing} in two days, {first} of them on the first day. How many did {A>he|she} {do} on the second day?"
    ja: "{A}さんは {thing}を、 きのうと 今日《きょう》で {total thing} {did}ました。 きのうは {first thing}でした。 今日《きょう》は {? thing} {did}ましたか。"
    de: "{A} hat an zwei Tagen {total thing} {did}, {first} davon am ersten Tag. Wie viele waren es am zweiten Tag?"
  - situation: parts-both
    numbers: {total: 4 to 60}
    en: "{A} and {B} {did} {total thing} altogether. They each {did} the same number. How many did {A} {do}?"
    ja: "{A}さんと {B}さんは、 {thing}を 同《おな》じ 数《かず》ずつ、 あわせて {total thing} {did}ました。 {A}さんは {? thing} {did}ましたか。"
    de: "{A} und {B} haben zusammen {total thing} {did}, beide gleich viele. Wie viele hat {A} {did}?"
  - situation: three-addends
    en: "{A} {did} {first thing} on Friday, {second} on Saturday and {third} on Sunday. How many {thing} is that altogether?"
    ja: "{A}さんは {thing}を、 朝《あさ》 {first thing}、 昼《ひる》 {second thing}、 夕方《ゆうがた》 {third thing} {did}ました。 ぜんぶで {? thing}ですか。"
    de: "{A} hat am Freitag {first thing} {did}, am Samstag {second} und am Sonntag {third}. Wie viele sind das zusammen?"
  - situation: difference-more
    en: "{A} {did} {small thing}. {B} {did} {big}. How many more did {B} {do} than {A}?"
    ja: "{thing}を {A}さんは {small thing}、 {B}さんは {big thing} {did}ました。 ちがいは {? thing}ですか。"
    de: "{A} hat {small thing} {did}, {B} {big}. Wie viele {thing} hat {B} mehr {did} als {A}?"
  - situation: bigger-more
    en: "{A} {did} {small thing} yesterday. Today {A>he|she} {did} {gap} more than yesterday. How many did {A>he|she} {do} today?"
    ja: "{A}さんは きのう、 {thing}を {small thing} {did}ました。 今日《きょう》は、 きのうより {gap thing} 多《おお》く {did}ました。 今日《きょう》は {? thing} {did}ましたか。"
    de: "{A} hat gestern {small thing} {did}, heute {gap} mehr als gestern. Wie viele waren es heute?"
  - situation: smaller-more
    en: Today {A} {did} {big thing}. That is {gap} more than yesterday. How many did {A>he|she} {do} yesterday?
    ja: "{A}さんは 今日《きょう》、 {thing}を {big thing} {did}ました。 これは きのうより {gap thing} 多《おお》いです。 きのうは {? thing} {did}ましたか。"
    de: Heute hat {A} {big thing} {did}. Das {gap>ist|sind} {gap} mehr als gestern. Wie viele waren es gestern?
  - situation: groups-product
    numbers: {groups: 3 to 7}
    en: "{A} {did} {size thing} each day for {groups} days. How many {thing} did {A>he|she} {do} altogether?"
    ja: "{A}さんは {thing}を、 毎日《まいにち》 {size thing}ずつ {did}ました。 {groups}日《か》で {? thing}に なりますか。"
    de: "{A} hat {groups} Tage lang jeden Tag {size thing} {did}. Wie viele {thing} sind das zusammen?"
  - situation: times-bigger
    numbers: {times: 2 to 6}
    en: "{A} {did} {small thing}. {B} {did} {times fold} as many. How many {thing} did {B} {do}?"
    ja: "{A}さんは {thing}を {small thing} {did}ました。 {B}さんは、 その {times fold} {did}ました。 {B}さんは {? thing} {did}ましたか。"
    de: "{A} hat {small thing} {did}, {B} {times fold} so viele. Wie viele {thing} hat {B} {did}?"
  - situation: compare-then-total
    en: "{A} {did} {small thing} yesterday. Today {A>he|she} {did} {gap} more than yesterday. How many {thing} did {A>he|she} {do} in the two days?"
    ja: "{A}さんは {thing}を、 きのう {small thing}、 今日《きょう》は きのうより {gap thing} 多《おお》く {did}ました。 きのうと 今日《きょう》で {? thing} {did}ましたか。"
    de: "{A} hat gestern {small thing} {did}, heute {gap} mehr als gestern. Wie viele sind es an beiden Tagen zusammen?"
