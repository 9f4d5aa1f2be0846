# What all stories share in each language. docs/topics/story.md explains the forms.
en:
  boys: [Ben, Omar, Leo, Sam, Ravi, Jack, Luis, Noah, Kofi, Max, Eli, Tom]
  girls: [Mia, Zara, Ava, Lily, Priya, Rosa, Emma, Mei, Nina, Ruby, Ella, Amy]
  money: {dollar: $□, pound: £□, euro: €□, yen: ¥□}
  words: {fold: □ times, minute: minute|minutes, hour: hour|hours, per_cent: □%, child: child|children,
    row: row|rows, km: km}
  idioms: {"{2} times as": twice as} # where a number is said as a word
  # The stories are in British English. These words replace theirs in America.
  american: {metres: meters, centimetres: centimeters, kilometres: kilometers, litre: liter, litres: liters,
    millilitres: milliliters, ml: mL, grey: gray, coloured: colored, harbour: harbor, theatre: theater,
    ladybird: ladybug, ladybirds: ladybugs, biscuits: cookies, sweets: candies, lorry: truck, lorries: trucks,
    pupils: students, lift: elevator, film: movie, parcel: package, parcels: packages, football: soccer, wool: yarn,
    altogether: in all}
ja:
  boys: [はると, そうた, ゆうと, りく, けんた, たくみ, だいち, れん, こうた, ひろと, しょう, かいと]
  girls: [ゆい, さくら, あおい, ひな, みお, えま, りこ, かほ, めい, なつみ, あかり, まな]
  money: {dollar: ドル, pound: ポンド, euro: ユーロ, yen: 円《えん》}
  words: {fold: 倍《ばい》, minute: 分《ふん》, hour: 時間《じかん》, per_cent: "%", child: 子《こ》ども|人《にん》,
    row: 列《れつ》, km: km}
  has_units_on_bars: true
  how_many: 何《なん》
  # A counter's other forms, each with the last digits, or the 10, 100 or 1000, that it follows. ? is 何.
  counters:
    本《ほん》: {本《ぽん》: 1 6 8 10 100, 本《ぼん》: "3 1000 ?"}
    ひき: {ぴき: 1 6 8 10 100, びき: "3 1000 ?"}
    はい: {ぱい: 1 6 8 10 100, ばい: "3 1000 ?"}
    箱《はこ》: {箱《ぱこ》: 1 6 8 10 100}
    分《ふん》: {分《ぷん》: "1 3 4 6 8 10 100 1000 ?"}
de:
  boys: [Paul, Emil, Finn, Ali, Jonas, Luca, Ben, Noah, Elias, Tim, Can, Anton]
  girls: [Lena, Mia, Ida, Elif, Sofia, Hanna, Lea, Marie, Nele, Emma, Pia, Klara]
  money: {dollar: $, pound: £, euro: €, yen: Yen}
  words: {fold: □-mal, minute: Minute|Minuten, hour: Stunde|Stunden, per_cent: "%", child: Kind|Kinder,
    row: Reihe|Reihen, km: km}
  idioms: {"{2}-mal so": doppelt so, "{1/2} der": die Hälfte der, "{1/2} dieser": die Hälfte dieser}
