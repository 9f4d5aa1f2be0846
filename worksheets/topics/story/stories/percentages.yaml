# A part of a whole, as a percentage.
about: percent
numbers: {percent: 5 to 95 by 5, any: 2 to 900}
words:
  en: [thing, place, are]
  ja: [thing, all, some]
  de: [thing, place, are]
settings:
  walkers:
    {numbers: {total: 120 to 600 by 20}, en: [pupils, at a school, walk to school],
     ja: [児童《じどう》|人《にん》, 学校《がっこう》の 児童《じどう》, 歩《ある》いて 通《かよ》う 児童《じどう》], de: [Kinder, an einer Schule, kommen zu Fuß]}
  seats:
    {numbers: {total: 80 to 500 by 20}, en: [seats, in a theatre, are taken],
     ja: [席《せき》|席《せき》, ホールの 席《せき》, 指定席《していせき》], de: [Plätze, in einem Theater, sind besetzt]}
  seeds:
    {numbers: {total: 20 to 200 by 10}, en: [seeds, in a tray, have sprouted],
     ja: [たね|こ, まいた たね, 芽《め》が 出《で》た たね], de: [Samen, in einem Beet, sind aufgegangen]}
  pages:
    {numbers: {total: 40 to 320 by 20}, en: [pages, in a book, have a picture],
     ja: [本《ほん》|ページ, 図《ず》かん, カラーの 部分《ぶぶん》], de: [Seiten, in einem Buch, haben ein Bild]}
  cars:
    {numbers: {total: 40 to 300 by 10}, en: [cars, on a ferry, are white],
     ja: [車《くるま》|台《だい》, ちゅう車場《しゃじょう》の 車《くるま》, 白《しろ》い 車《くるま》], de: [Autos, in einem Parkhaus, sind weiß]}
  forest:
    {numbers: {total: 40 to 400 by 20}, en: [trees, in a park, are oaks],
     ja: [木《き》|本《ほん》, 公園《こうえん》の 木《き》, さくらの 木《き》], de: [Bäume, in einem Park, sind Linden]}
  runners:
    {numbers: {total: 60 to 800 by 20}, en: [runners, in a race, are children],
     ja: [人《ひと》|人《にん》, マラソン大会《たいかい》の 参加者《さんかしゃ》, 小学生《しょうがくせい》], de: [Läufer, bei einem Stadtlauf, sind Kinder]}
stories:
  - situation: percent-part
    en: There are {total thing} {place}, and {percent per_cent} of them {are}. How many {thing} {are}?
    ja: "{all}は ぜんぶで {total thing}で、 その {percent per_cent}が {some}です。 {some}は {? thing}ですか。"
    de: "{place} gibt es {total thing}. {percent per_cent} davon {are}. Wie viele {thing} sind das?"
  - situation: percent-rate
    answer: per_cent
    en: Of the {total thing} {place}, {part} {are}. What percentage of the {thing} is that?
    ja: "{all}は ぜんぶで {total thing}で、 {some}は {part thing}です。 {some}は、 全体《ぜんたい》の {? per_cent}ですか。"
    de: "{place} gibt es {total thing}. {part} davon {are}. Wie viel Prozent sind das?"
  - situation: percent-whole
    en: "{place}, {part thing} {are}. That is {percent per_cent} of all the {thing}. How many {thing} are there altogether?"
    ja: "{some}は {part thing}で、 これは {all}の {percent per_cent}に あたります。 {all}は ぜんぶで {? thing}ですか。"
    de: "{part thing} {place} {are}. Das sind {percent per_cent} aller {thing}. Wie viele {thing} gibt es dort insgesamt?"
