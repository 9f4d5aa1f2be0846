name: かずを かぞえよう
summary: 絵を数える、数字を書く、色をぬる、なんばんめ、絵のたし算・ひき算、かけ算の意味を練習します。
title:
  objects: いくつ あるかな
  trace: 数字《すうじ》を 書《か》こう
  colour: 同《おな》じ 数《かず》だけ ぬろう
  ordinal: なんばんめ
  add: 絵《え》を 見《み》て 計算《けいさん》しよう
  groups: 同《おな》じ 数《かず》ずつ
task:
  objects: 絵《え》の 数《かず》を 数字《すうじ》で 書《か》きましょう。
  trace: 黒《くろ》い 点《てん》から はじめて、ますに 数字《すうじ》を 書《か》きましょう。
  colour: 数字《すうじ》と 同《おな》じ 数《かず》だけ 色《いろ》を ぬりましょう。どれでも いいです。
  ordinal: あてはまる 絵《え》を 線《せん》で かこみましょう。
  add: □に 数《かず》を 書《か》きましょう。×は、とる ものの しるしです。
  groups: ぜんぶで いくつですか。□に 数《かず》を 書《か》きましょう。
only_add: あわせて いくつですか。□に 数《かず》を 書《か》きましょう。
cross_out: {ending_0: "×を {count}こ つけましょう。", other: "×を {count}つ つけましょう。"}
any: どれでも {number}
from: {left: 左《ひだり》から, right: 右《みぎ》から}
nth: "{side} {count}番目《ばんめ》"
first:
  left: {ending_0: "左《ひだり》から {count}こ", other: "左《ひだり》から {count}つ"}
  right: {ending_0: "右《みぎ》から {count}こ", other: "右《みぎ》から {count}つ"}
circled: 左《ひだり》から {places}番目《ばんめ》
caption:
  groups: {groups: いくつ分《ぶん》, each: 1つ分《ぶん》, total: ぜんぶ}
  array: {groups: たて, each: よこ, total: ぜんぶ}
why:
  none: 1つも ないので 0です。
  touch_each: ゆびで おさえて {run} と 数《かぞ》えます。
  mark_each: しるしを つけながら {run} と 数《かぞ》えます。
  count_on: "{known}の つぎから {run} と 数《かぞ》えます。"
  trace: 黒《くろ》い 点《てん》から、やじるしの むきに 書《か》きます。
  colour: 数《かぞ》えながら ぬって、{number}で とめます。どれを ぬっても いいです。
  place: "{side} {run} と 数《かぞ》えて、さいごの 1つだけ かこみます。"
  run: "{side} {run} と 数《かぞ》えて、ぜんぶ かこみます。"
  add: "{larger}の つぎから {run} と 数《かぞ》えます。"
  take: "{left}から {right} とると、のこりは {rest}です。"
  groups: 1つ分《ぶん》は {each}で、その {groups}つ分《ぶん》です。
  array: よこに {each}ずつ、{groups}だん あります。
skill:
  objects:
    rows-to-10: ならんだ もの（10まで）
    rows-to-20: ならんだ もの（20まで）
    scattered-to-10: ばらばらの もの（10まで）
    scattered-to-20: ばらばらの もの（20まで）
  trace: {one-digit: 1けた, two-digits: 2けた}
  colour: {to-10: 10まで, to-20: 20まで}
  ordinal: {from-the-left: 左《ひだり》から, from-the-right: 右《みぎ》から, first-few: はしから いくつ}
  add:
    sum: あわせて いくつ
    difference: のこりは いくつ
    write-a-sum: たし算《ざん》の 式《しき》
    write-a-difference: ひき算《ざん》の 式《しき》
  groups:
    groups-sum: 同《おな》じ 数《かず》の たし算《ざん》
    groups-words: 1つ分《ぶん》と いくつ分《ぶん》
    groups-product: かけ算《ざん》の 式《しき》
    array-sum: だんごとの たし算《ざん》
    array-words: たてと よこの 数《かず》
    array-product: ならんだ ものの かけ算《ざん》
task_name:
  objects: 絵を数える
  trace: 数字をなぞる
  colour: 数だけ色をぬる
  ordinal: なんばんめ
  add: 絵のたし算・ひき算
  groups: かけ算の意味
level_help:
  starter: 5まで。または助けがいちばん多いもの
  easy: ならんだもの10まで。助けは少なめ
  medium: ばらばらのもの。右から数える。式を全部書く
  hard: ならんだもの11〜20。「3ばんめ」と「3つ」の区別
  expert: ばらばらのもの11〜20
option: {max: いちばん大きい数, min: いちばん小さい数, picture: 絵, operation: 計算の種類, array: たて・よこにならべる}
choice:
  picture:
    apple: りんご
    pear: なし
    orange: みかん
    strawberry: いちご
    carrot: にんじん
    fish: さかな
    turtle: かめ
    ladybird: てんとうむし
    butterfly: ちょう
    chick: ひよこ
    rabbit: うさぎ
    cat: ねこ
    frog: かえる
    pig: ぶた
    duck: かも
    mouse: ねずみ
    car: くるま
    bus: バス
    boat: ヨット
    rocket: ロケット
    balloon: ふうせん
    bell: ベル
    pencil: えんぴつ
    cap: ぼうし
    umbrella: かさ
    key: かぎ
    star: ほし
    tulip: チューリップ
    tree: 木
    cupcake: カップケーキ
    egg: たまご
message:
  too_few:
    - "{wanted} は絵の数 {shown} より大きい数です"
    - "`of` を大きくするか、数を小さくしてください。"
  too_many_dots:
    - ドットで表せる数は10までです
    - "`dots` を消すか、数を小さくしてください。"
  odd_sum:
    - "{left} {sign} {right} は絵の計算にできません"
    - 答えが0から {most} までになるようにしてください。
  nothing_to_cross:
    - たし算では×をつけません
    - "`crossed` を消すか、`operation=-` にしてください。"
  which_first:
    - "`words` と `product` の形には `first` が必要で、`sum` の形には使えません"
    - "`groups=3 each=4` か `groups=3 each=4 form=product first=each`（4 × 3）のように入力してください。"
