name: 虫食《むしく》い算《ざん》
summary: たし算《ざん》、ひき算《ざん》、かけ算《ざん》の 筆算《ひっさん》で、かくれた 数字《すうじ》を 見《み》つけます。
title:
  fill: 虫食《むしく》い算《ざん》
task:
  fill: 色《いろ》の ついた □に、数字《すうじ》を 1つずつ 書《か》きましょう。いちばん 上《うえ》の 位《くらい》に 0は 入《はい》りません。
place:
  "0": 一《いち》の 位《くらい》
  "1": 十《じゅう》の 位《くらい》
  "2": 百《ひゃく》の 位《くらい》
  "3": 千《せん》の 位《くらい》
  "4": 一万《いちまん》の 位《くらい》
  "5": 十万《じゅうまん》の 位《くらい》
multiplier:
  whole: かける数《かず》
  "0": かける数《かず》の 一《いち》の 位《くらい》
  "1": かける数《かず》の 十《じゅう》の 位《くらい》
or: か
why:
  column: "{place}：{text}"
  plain: "{worked}。"
  one_box: "{asked} だから、□は {digit}。"
  only: "{asked} だから、{worked}。"
  partly: "{asked} から、{worked} まで わかる。"
  ends_in: "{asked} の 一《いち》の 位《くらい》が {digit}だから、{worked}。"
  carry: "{text}{carry} くり上《あ》げる。"
  borrow: "{asked} は くり下《さ》げて、{worked}。"
  left_needs_carry: 左《ひだり》の 位《くらい》を 見《み》ると、{carry} くり上《あ》がる。あうのは {worked} だけ。
  left_needs_none: 左《ひだり》の 位《くらい》を 見《み》ると、くり上《あ》がりは ない。あうのは {worked} だけ。
  left_lends: 左《ひだり》の 位《くらい》を 見《み》ると、くり下《さ》がりが ある。あうのは {worked} だけ。
  left_lends_none: 左《ひだり》の 位《くらい》を 見《み》ると、くり下《さ》がりは ない。あうのは {worked} だけ。
  last_digits: 一《いち》の 位《くらい》を 見《み》ると、{name}は {digit}。
  trial: 一《いち》の 位《くらい》を 見《み》ると、{name}は {candidates}。ためすと、あうのは {digit}だけ。
  tried: "{asked} を ためすと、どの だんにも あうのは {worked} だけ。"
  try_all: "{name}を じゅんに ためすと、あうのは {digit}だけ。"
skill:
  fill:
    add-no-carry: くり上《あ》がり なし
    add-carry: くり上《あ》がり あり
    add-carry-through: つづけて くり上《あ》がる
    add-from-the-left: 左《ひだり》の 位《くらい》から 考《かんが》える
    subtract-no-carry: くり下《さ》がり なし
    subtract-carry: くり下《さ》がり あり
    subtract-carry-through: つづけて くり下《さ》がる
    subtract-from-the-left: 左《ひだり》の 位《くらい》から 考《かんが》える
    times-no-carry: くり上《あ》がり なし
    times-carry: くり上《あ》がり あり
    times-carry-through: つづけて くり上《あ》がる
    times-from-the-left: 左《ひだり》の 位《くらい》から 考《かんが》える
    times-multiplier-by-trial: かける数《かず》を ためす
    times-long-multiplication: 2けたを かける 筆算《ひっさん》
task_name: {fill: 数字を入れる}
level_help:
  starter: くり上がり・くり下がりなし
  easy: くり上がり・くり下がりあり。一の位から順に決まる
  medium: 両どなりの位や、左の位もあわせて考える
  hard: かける数を、一の位でしぼってからためす
  expert: 2けたをかける筆算。途中の積にも□がある
option: {operation: 計算の種類, max: いちばん大きい数}
message:
  odd_number:
    - "`{value}` は使えません。数は、数字と□をあわせて{most}けたまでで、0から始めることはできません"
    - "`3_ + _5 = 82` のように、かくす数字を1つずつ `_` にしてください。"
  long_factors:
    - かけられる数は{left}けたまで、かける数は{right}けたまでです
    - けた数をへらすか、長いほうの数を先に書いてください。
  odd_partials:
    - 途中の積は、かける数が2けたのときだけ2つ書き、2つめは0で終わります
    - "`2_ * _3 = 7_ + _80 = 552` のように、答えの前に書いてください。"
  no_box:
    - この計算には、かくれた数字がありません
    - 求めさせたい数字を `_` にしてください。
  no_answer:
    - この計算にあてはまる数字はありません
    - 数字と□の個数を確かめてください。いちばん上の位に0は入りません。
  several_answers:
    - "答えが1つに決まりません（{one}、{other} など）"
    - 見せる数字を1つふやしてください。
