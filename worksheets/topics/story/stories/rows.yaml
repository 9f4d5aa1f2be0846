# Arrays: things in equal rows.
numbers: {groups: 2 to 12, size: 3 to 12, any: 6 to 1000}
words: {en: [thing, place], ja: [thing, place], de: [thing, place, are]}
settings:
  chairs:
    numbers: {groups: 3 to 30, size: 5 to 28}
    en: [chairs, in the hall]
    ja: [いす|きゃく, 体育館《たいいくかん》]
    de: [Stühle, in der Aula, stehen]
  cabbages:
    numbers: {size: 4 to 40}
    en: [cabbages, in the field]
    ja: [キャベツ|こ, 畑《はたけ》]
    de: [Salatköpfe, auf dem Feld, wachsen]
  chocolates:
    numbers: {groups: 2 to 6, size: 3 to 8}
    en: [chocolates, in the box]
    ja: [チョコレート|こ, 箱《はこ》の 中《なか》]
    de: [Pralinen, in der Schachtel, liegen]
  tiles:
    numbers: {groups: 3 to 25, size: 4 to 35}
    en: [tiles, on the wall]
    ja: [タイル|まい, かべ]
    de: [Fliesen, an der Wand, kleben]
  stamps:
    en: [stamps, on the sheet]
    ja: [切手《きって》|まい, シート]
    de: [Briefmarken, auf dem Bogen, sind]
  orchard:
    numbers: {size: 4 to 45}
    en: [apple trees, in the orchard]
    ja: [りんごの 木《き》|本《ほん》, りんご園《えん》]
    de: [Apfelbäume, auf der Obstwiese, stehen]
  paintings:
    numbers: {groups: 2 to 5}
    en: [paintings, on the classroom wall]
    ja: [絵《え》|まい, けいじ板《ばん》]
    de: [Bilder, an der Pinnwand, hängen]
  dancers:
    numbers: {groups: 2 to 7}
    en: [dancers, on the stage]
    ja: [子《こ》ども|人《にん》, ぶたい]
    de: [Kinder, auf der Bühne, tanzen]
stories:
  - situation: array-product
    en: The {thing} {place} are in {groups} rows, with {size} in each row. How many {thing} are there?
    ja: "{place}に、 {thing}が 1列《れつ》に {size thing}ずつ、 {groups}列《れつ》 ならんで います。 ぜんぶで {? thing}ですか。"
    de: "{place} {are} {thing} in {groups} Reihen. In jeder Reihe sind {size}. Wie viele {thing} sind es?"
  - situation: array-size
    en: There are {total thing} {place}, in {groups} equal rows. How many {thing} are in each row?
    ja: "{place}に、 {total thing}の {thing}が、 同《おな》じ 数《かず》ずつ {groups}列《れつ》に ならんで います。 1列《れつ》は {? thing}ですか。"
    de: "{place} {are} {total thing} in {groups} gleich langen Reihen. Wie viele sind in jeder Reihe?"
  - situation: array-count
    answer: row
    en: There are {total thing} {place}, in rows of {size}. How many rows are there?
    ja: "{place}に、 {total thing}の {thing}が、 1列《れつ》に {size thing}ずつ ならんで います。 {? row} ありますか。"
    de: "{place} {are} {total thing}, immer {size} in einer Reihe. Wie viele Reihen sind es?"
  - situation: groups-then-add
    numbers: {change: 3 to 15}
    en: "{place} there are {groups} rows of {size thing}, and one shorter row of {change thing}. How many {thing} are there altogether?"
    ja: "{place}に、 {thing}が {size thing}ずつ {groups}列《れつ》と、 ほかに {change thing} ならんで います。 ぜんぶで {? thing}ですか。"
    de: "{place} {are} {thing} in {groups} Reihen zu je {size}. In einer weiteren Reihe sind nur {change}. Wie viele {thing} sind es zusammen?"
