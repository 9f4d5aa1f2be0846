# Shopping. Prices are in dollars, pounds or euros, and a hundred times as many yen.
about: money
kinds: [whole, decimals]
answer: money
words:
  en: [item, other]
  ja: [item, other]
  de: [item, an_item, other, the_item, the_other]
settings:
  notebooks: {numbers: &small {any: 1 to 30, first: 1 to 5, second: 1 to 4, change: 1 to 5, size: 1 to 5, paid: 10 to 20 by 10},
    en: [notebook|notebooks, ruler], ja: [ノート|さつ, じょうぎ], de: [Heft|Hefte, ein Heft, ein Lineal, das Heft, das Lineal]}
  pens: {numbers: *small, en: [pen|pens, glue stick], ja: [ペン|本《ほん》, のり], de: [Stift|Stifte, einen Stift, einen Kleber, der Stift, der Kleber]}
  sandwiches: {numbers: *small, en: [sandwich|sandwiches, drink], ja: [サンドイッチ|こ, ジュース], de: [Brezel|Brezeln, eine Brezel, einen Saft, die Brezel, der Saft]}
  melons: {numbers: *small, en: [melon|melons, pineapple], ja: [もも|こ, バナナ], de: [Melone|Melonen, eine Melone, eine Ananas, die Melone, die Ananas]}
  postcards: {numbers: *small, en: [birthday card|birthday cards, balloon], ja: [絵《え》はがき|まい, シール], de: [Postkarte|Postkarten, eine Postkarte, einen Magneten, die Postkarte, der Magnet]}
  roses: {numbers: *small, en: [rose|roses, ribbon], ja: [ばら|本《ほん》, リボン], de: [Rose|Rosen, eine Rose, eine Kerze, die Rose, die Kerze]}
  comics: {numbers: &larger {any: 2 to 90, first: 5 to 15, second: 3 to 12, change: 5 to 15, size: 5 to 15, paid: 50},
    en: [book|books, poster], ja: [絵本《えほん》|さつ, ポスター], de: [Buch|Bücher, ein Buch, ein Poster, das Buch, das Poster]}
  balls: {numbers: *larger, en: [ball|balls, pump], ja: [ボール|こ, なわとび], de: [Ball|Bälle, einen Ball, ein Springseil, der Ball, das Springseil]}
  tickets: {numbers: *larger, en: [film ticket|film tickets, tub of popcorn], ja: [えい画《が》の チケット|まい, パンフレット], de: [Kinokarte|Kinokarten, eine Kinokarte, eine Tüte Popcorn, die Kinokarte, die Tüte Popcorn]}
  shirts: {numbers: *larger, en: [T-shirt|T-shirts, cap], ja: [Tシャツ|まい, ぼうし], de: [T-Shirt|T-Shirts, ein T-Shirt, eine Mütze, das T-Shirt, die Mütze]}
  puzzles: {numbers: *larger, en: [puzzle|puzzles, card game], ja: [パズル|こ, トランプ], de: [Puzzle|Puzzles, ein Puzzle, ein Kartenspiel, das Puzzle, das Kartenspiel]}
  plants: {numbers: *larger, en: [plant|plants, watering can], ja: [はちうえ|こ, じょうろ], de: [Pflanze|Pflanzen, eine Pflanze, eine Gießkanne, die Pflanze, die Gießkanne]}
stories:
  - situation: parts-total
    en: "{A} buys a {1>item} for {first money} and a {other} for {second money}. How much does {A>he|she} pay?"
    ja: "{first money}の {item}と、 {second money}の {other}を 買《か》います。 代金《だいきん》は {? money}ですか。"
    de: "{A} kauft {an_item} für {first money} und {other} für {second money}. Wie viel muss {A>er|sie} bezahlen?"
  - situation: take-result
    en: "{A} has {start money} and buys a {1>item} for {change money}. How much money does {A>he|she} have left?"
    ja: "{A}さんは {start money} 持《も》って います。 {change money}の {item}を 買《か》うと、 のこりは {? money}ですか。"
    de: "{A} hat {start money} und kauft {an_item} für {change money}. Wie viel Geld hat {A>er|sie} dann noch?"
  - situation: parts-addend
    en: A {1>item} and a {other} cost {total money} together. The {1>item} costs {first money}. How much does the {other} cost?
    ja: "{item}と {other}を 買《か》ったら、 {total money}でした。 {item}は {first money}です。 {other}は {? money}ですか。"
    de: "{A} zahlt für {an_item} und {other} zusammen {total money}. {the_item} kostet {first money}. Wie viel kostet {the_other}?"
  - situation: take-start
    en: "{A} buys a {1>item} for {change money} and has {result money} left. How much money did {A>he|she} have before?"
    ja: "{A}さんが {change money}の {item}を 買《か》ったら、 のこりは {result money}に なりました。 はじめに {? money} 持《も》って いましたか。"
    de: "{A} kauft {an_item} für {change money} und hat danach noch {result money}. Wie viel Geld hatte {A>er|sie} vorher?"
  - situation: groups-product
    numbers: {groups: 2 to 8}
    en: One {1>item} costs {size money}. How much do {groups item} cost?
    ja: "{1 item} {size money}の {item}を {groups item} 買《か》います。 代金《だいきん》は {? money}ですか。"
    de: "{A} kauft {groups item} für je {size money}. Wie viel kostet das zusammen?"
  - situation: groups-size
    numbers: {groups: 2 to 8}
    en: "{A} pays {total money} for {groups item}. Each {1>item} costs the same. How much does one cost?"
    ja: 同《おな》じ {item}を {groups item} 買《か》ったら、 {total money}でした。 {1 item}の ねだんは {? money}ですか。
    de: "{groups} gleiche {item} kosten zusammen {total money}. Wie viel zahlt man für {an_item}?"
  - situation: pay-for-several
    numbers: {groups: 2 to 6, result: 0 to 9}
    en: "{A} buys {groups item} at {size money} each and pays with {paid money}. How much change does {A>he|she} get?"
    ja: "{1 item} {size money}の {item}を {groups item} 買《か》って、 {paid money} 出《だ》しました。 おつりは {? money}ですか。"
    de: "{A} kauft {groups item} für je {size money} und bezahlt mit {paid money}. Wie viel Geld bekommt {A>er|sie} zurück?"
