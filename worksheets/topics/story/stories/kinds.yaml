# Things of two or three kinds. Each kind is given in the plural only, so no count here is 1.
# `is_one` follows "are", where the noun has just been said.
words:
  en: [thing, place, one, two, three, is_one, is_two, is_three]
  ja: [thing, place, is, one, two, three]
  de: [thing, place, one, two, three, is_one, is_two, is_three]
settings:
  tulips:
    numbers: {any: 2 to 300}
    en: [tulips, in the garden, red tulips, yellow tulips, white tulips, red, yellow, white]
    ja: [チューリップ|本《ほん》, 花《か》だん, さいて い, 赤《あか》い チューリップ|本《ほん》, 黄色《きいろ》い チューリップ|本《ほん》, 白《しろ》い チューリップ|本《ほん》]
    de: [Tulpen, im Beet, rote Tulpen, gelbe Tulpen, weiße Tulpen, rot, gelb, weiß]
  farm:
    numbers: {any: 2 to 120}
    en: [animals, on the farm, cows, goats, horses, cows, goats, horses]
    ja: [どうぶつ|頭《とう》, ぼくじょう, い, 牛《うし》|頭《とう》, やぎ|頭《とう》, 馬《うま》|頭《とう》]
    de: [Tiere, auf dem Hof, Kühe, Ziegen, Pferde, Kühe, Ziegen, Pferde]
  fish:
    numbers: {any: 2 to 40}
    en: [fish, in the tank, striped fish, spotted fish, plain fish, striped, spotted, plain]
    ja: [魚《さかな》|ひき, 水《すい》そう, い, 金魚《きんぎょ》|ひき, めだか|ひき, どじょう|ひき]
    de: [Fische, im Aquarium, Guppys, Welse, Neonfische, Guppys, Welse, Neonfische]
  fruit:
    numbers: {any: 2 to 25}
    en: [pieces of fruit, in the basket, pears, oranges, plums, pears, oranges, plums]
    ja: [くだもの|こ, かご, 入《はい》って い, みかん|こ, かき|こ, なし|こ]
    de: [Früchte, im Korb, Birnen, Orangen, Pflaumen, Birnen, Orangen, Pflaumen]
  balls:
    numbers: {any: 2 to 60}
    en: [balls, in the gym, big balls, small balls, soft balls, big, small, soft]
    ja: [ボール|こ, 体育館《たいいくかん》, あり, 青《あお》い ボール|こ, 白《しろ》い ボール|こ, 赤《あか》い ボール|こ]
    de: [Bälle, in der Turnhalle, Fußbälle, Handbälle, Tennisbälle, Fußbälle, Handbälle, Tennisbälle]
  birds:
    numbers: {any: 2 to 50}
    en: [birds, in the park, pigeons, sparrows, crows, pigeons, sparrows, crows]
    ja: [鳥《とり》|羽《わ》, 公園《こうえん》, い, ハト|羽《わ》, スズメ|羽《わ》, カラス|羽《わ》]
    de: [Vögel, im Park, Tauben, Spatzen, Amseln, Tauben, Spatzen, Amseln]
  library:
    numbers: {any: 3 to 8000}
    en: [books, in the library, picture books, comics, novels, picture books, comics, novels]
    ja: [本《ほん》|さつ, 図書館《としょかん》, あり, 絵本《えほん》|さつ, 図《ず》かん|さつ, 物語《ものがたり》の 本《ほん》|さつ]
    de: [Bücher, in der Bücherei, Bilderbücher, Sachbücher, Krimis, Bilderbücher, Sachbücher, Krimis]
  bakery:
    numbers: {any: 2 to 300}
    en: [baked goods, at the bakery, rolls, muffins, bagels, rolls, muffins, bagels]
    ja: [パン|こ, パン屋《や》さん, ならんで い, あんパン|こ, メロンパン|こ, ジャムパン|こ]
    de: [Gebäckstücke, in der Bäckerei, Brötchen, Brezeln, Hörnchen, Brötchen, Brezeln, Hörnchen]
  forest:
    numbers: {any: 10 to 20000}
    en: [trees, in the forest, oaks, pines, maples, oaks, pines, maples]
    ja: [木《き》|本《ほん》, 山《やま》, はえて い, すぎの 木《き》|本《ほん》, まつの 木《き》|本《ほん》, くりの 木《き》|本《ほん》]
    de: [Bäume, im Wald, Eichen, Buchen, Fichten, Eichen, Buchen, Fichten]
  ferry:
    numbers: {any: 3 to 350}
    en: [vehicles, on the ferry, cars, vans, lorries, cars, vans, lorries]
    ja: [車《くるま》|台《だい》, フェリー, のって い, 乗用車《じょうようしゃ》|台《だい》, トラック|台《だい》, ワゴン車《しゃ》|台《だい》]
    de: [Fahrzeuge, auf der Fähre, Autos, Lastwagen, Motorräder, Autos, Lastwagen, Motorräder]
  buttons:
    numbers: {any: 2 to 500}
    en: [buttons, in the jar, black buttons, blue buttons, green buttons, black, blue, green]
    ja: [ボタン|こ, びん, 入《はい》って い, 黒《くろ》い ボタン|こ, 青《あお》い ボタン|こ, 白《しろ》い ボタン|こ]
    de: [Knöpfe, in der Dose, Holzknöpfe, Glasknöpfe, Metallknöpfe, aus Holz, aus Glas, aus Metall]
stories:
  - situation: parts-total
    en: There are {first one} and {second two} {place}. How many {thing} is that altogether?
    ja: "{place}に、 {one}が {first thing}、 {two}が {second thing} {is}ます。 あわせて {? thing}ですか。"
    de: "{place} sind {first one} und {second two}. Wie viele {thing} sind das zusammen?"
  - situation: parts-addend
    answer: two
    en: There are {total thing} {place}. Of these, {first} are {is_one} and the rest are {is_two}. How many {two} are there?
    ja: "{place}に、 {one}と {two}が あわせて {total thing} {is}ます。 {one}は {first thing}です。 {two}は {? thing}ですか。"
    de: "{place} sind {total thing}. Davon sind {first} {is_one}, die anderen sind {is_two}. Wie viele {two} sind es?"
  - situation: parts-both
    numbers: {total: 4 to 60}
    answer: three
    en: "There are the same number of {one} and {three} {place}. Together there are {total}. How many {three} are there?"
    ja: "{place}に、 {one}と {three}が 同《おな》じ 数《かず》ずつ、 あわせて {total thing} {is}ます。 {three}は {? thing}ですか。"
    de: "{place} sind gleich viele {one} und {three}, zusammen {total}. Wie viele {three} sind es?"
  - situation: three-addends
    en: There are {first one}, {second two} and {third three} {place}. How many {thing} is that altogether?
    ja: "{place}に、 {one}が {first thing}、 {two}が {second thing}、 {three}が {third thing} {is}ます。 ぜんぶで {? thing}ですか。"
    de: "{place} sind {first one}, {second two} und {third three}. Wie viele {thing} sind das?"
  - situation: difference-more
    answer: one
    en: There are {small two} and {big one} {place}. How many more {one} are there than {two}?
    ja: "{place}に、 {two}が {small thing}、 {one}が {big thing} {is}ます。 数《かず》の ちがいは {? thing}ですか。"
    de: "{place} sind {small two} und {big one}. Wie viele {one} mehr als {two} gibt es?"
  - situation: difference-fewer
    answer: three
    en: There are {big one} and {small three} {place}. How many fewer {three} are there than {one}?
    ja: "{place}に、 {one}が {big thing}、 {three}が {small thing} {is}ます。 {three}は {one}より {? thing} 少《すく》ないですか。"
    de: "{place} sind {big one} und {small three}. Wie viele {three} weniger als {one} gibt es?"
  - situation: bigger-more
    answer: one
    en: There are {small two} {place}. There are {gap} more {one} than {two}. How many {one} are there?
    ja: "{place}に、 {two}が {small thing} {is}ます。 {one}は、 それより {gap thing} 多《おお》いです。 {one}は {? thing}ですか。"
    de: "{place} sind {small two}. Es gibt dort {gap one} mehr als {two}. Wie viele {one} sind es?"
  - situation: bigger-fewer
    answer: one
    en: There are {small two} {place}. There are {gap} fewer {two} than {one}. How many {one} are there?
    ja: "{place}に、 {two}が {small thing} {is}ます。 {two}は {one}より {gap thing} 少《すく》ないです。 {one}は {? thing}ですか。"
    de: "{place} sind {small two}. Es gibt dort {gap two} weniger als {one}. Wie viele {one} sind es?"
  - situation: smaller-fewer
    answer: three
    en: There are {big one} {place}. There are {gap} fewer {three} than {one}. How many {three} are there?
    ja: "{place}に、 {one}が {big thing} {is}ます。 {three}は、 それより {gap thing} 少《すく》ないです。 {three}は {? thing}ですか。"
    de: "{place} sind {big one}. Es gibt dort {gap three} weniger als {one}. Wie viele {three} sind es?"
  - situation: smaller-more
    answer: three
    en: There are {big one} {place}. There are {gap} more {one} than {three}. How many {three} are there?
    ja: "{place}に、 {one}が {big thing} {is}ます。 {one}は {three}より {gap thing} 多《おお》いです。 {three}は {? thing}ですか。"
    de: "{place} sind {big one}. Es gibt dort {gap one} mehr als {three}. Wie viele {three} sind es?"
  - situation: times-bigger
    answer: one
    numbers: {times: 2 to 9}
    en: There are {small three} {place}, and {times fold} as many {one}. How many {one} are there?
    ja: "{place}に、 {three}が {small thing} {is}ます。 {one}の 数《かず》は、 その {times fold}です。 {one}は {? thing}ですか。"
    de: "{place} sind {small three} und {times fold} so viele {one}. Wie viele {one} sind es?"
  - situation: times-smaller
    answer: two
    numbers: {times: 2 to 9}
    en: There are {big one} {place}. There are {times fold} as many {one} as {two}. How many {two} are there?
    ja: "{place}に、 {one}が {big thing} {is}ます。 これは {two}の 数《かず》の {times fold}です。 {two}は {? thing}ですか。"
    de: "{place} sind {big one}. Es sind {times fold} so viele {one} wie {two}. Wie viele {two} sind es?"
  - situation: times-factor
    numbers: {times: 2 to 9}
    answer: fold
    en: There are {small two} and {big one} {place}. How many times as many {one} as {two} are there?
    ja: "{place}に、 {two}が {small thing}、 {one}が {big thing} {is}ます。 {one}の 数《かず》は、 {two}の 数《かず》の {? fold}ですか。"
    de: "{place} sind {small two} und {big one}. Wievielmal so viele {one} wie {two} sind es?"
  - situation: third-part
    answer: three
    en: There are {total thing} {place}. Of these, {first} are {is_one} and {second} are {is_two}. The rest are {is_three}. How many {three} are there?
    ja: "{place}に、 {thing}が {total thing} {is}ます。 {one}が {first thing}、 {two}が {second thing}で、 のこりは {three}です。 {three}は {? thing}ですか。"
    de: "{place} sind {total thing}. Davon sind {first} {is_one} und {second} {is_two}. Die übrigen sind {is_three}. Wie viele {three} sind es?"
  - situation: times-then-gap
    answer: one
    numbers: {times: 3 to 8}
    en: There are {small two} {place}, and {times fold} as many {one}. How many more {one} are there than {two}?
    ja: "{place}に、 {two}が {small thing} {is}ます。 {one}の 数《かず》は、 その {times fold}です。 {one}は {two}より {? thing} 多《おお》いですか。"
    de: "{place} sind {small two} und {times fold} so viele {one}. Wie viele {one} mehr als {two} gibt es?"
