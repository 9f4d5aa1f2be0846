name: いくつと いくつ
summary: いくつといくつ、10のまとまり、数の家、さくらんぼ計算、式のなかま、2倍と半分を練習します。
title:
  parts: いくつと いくつ
  frame: 10の まとまり
  house: 数《かず》の 家《いえ》
  bridge: さくらんぼ 計算《けいさん》
  family: 式《しき》の なかま
  double: 2倍《ばい》と 半分《はんぶん》
task:
  parts: 下《した》の 2つで 上《うえ》の 数《かず》に なります。あう 数《かず》を 書《か》きましょう。
  frame: ●を 見《み》て、□に 数《かず》を 書《か》きましょう。
  house: よこの 2つで 屋根《やね》の 数《かず》に なるように しましょう。
  bridge: 数《かず》を 2つに 分《わ》けて、計算《けいさん》を しましょう。
  family: 3つの 数《かず》を 使《つか》って、□に あう 数《かず》を 書《か》きましょう。
  double: 2まいの 羽《はね》を 同《おな》じ 数《かず》に します。□に 数《かず》を 書《か》きましょう。
only:
  double: 2まいの 羽《はね》を 同《おな》じ 数《かず》に します。2倍《ばい》は いくつですか。
  half: 2まいの 羽《はね》を 同《おな》じ 数《かず》に します。半分《はんぶん》は いくつですか。
draw:
  double: 右《みぎ》の 羽《はね》に ●を かきましょう。
  half: この ●を 羽《はね》に 分《わ》けましょう。
write:
  double: 右《みぎ》の 羽《はね》に 数《かず》を 書《か》きましょう。
  half: 羽《はね》に 半分《はんぶん》ずつ 書《か》きましょう。
to_ten: {up: "{ten}を\nつくる", down: "{ten}まで\nひく"}
and: と
make: で
find: {double: "{number}の 2倍《ばい》", half: "{number}の 半分《はんぶん》"}
why:
  whole: "{left}と {right}で {whole}です。"
  part: "{known}は、あと {rest}で {whole}です。"
  few: ●を 数《かぞ》えると {whole}です。
  fill: あいて いる ますを 数《かぞ》えると {rest}です。
  floors: どの だんも、あわせて {whole}に します。
  in_order: かたほうが 1 ふえると、もう かたほうは 1 へります。
  split: "{whole}を {left}と {right}に 分《わ》けます。"
  sums: "{left}と {right}は、入《い》れかえて たしても {whole}です。かたほうを ひくと、もう かたほうに なります。"
  products: "{left}と {right}は、入《い》れかえて かけても {whole}です。かたほうで わると、もう かたほうに なります。"
  double: "{half} + {half} = {whole} なので、{half}の 2倍《ばい》は {whole}です。"
  half: "{half} + {half} = {whole} なので、{whole}の 半分《はんぶん》は {half}です。"
  by_parts: "{tens} + {tens} = {twice_tens}、{ones} + {ones} = {twice_ones}"
skill:
  parts:
    whole: あわせて いくつ
    make-ten: 10は いくつと いくつ
    part-to-10: 9までの 数《かず》を 分《わ》ける
    ten-and-ones: 10と いくつ
    part-to-20: 20までの 数《かず》を 分《わ》ける
    part-to-100: 100までの 数《かず》を 分《わ》ける
  frame: {count: いくつ, make-ten: あと いくつで 10, ten-and-ones: 10と いくつ, make-twenty: あと いくつで 20}
  house: {in-order: じゅんばん, out-of-order: ばらばら, over-ten: 10より 大《おお》きい 数《かず》}
  bridge:
    add: くり上《あ》がり
    subtract: くり下《さ》がり
    add-past-20: 2けたの くり上《あ》がり
    subtract-past-20: 2けたの くり下《さ》がり
  family:
    add-subtract: たし算《ざん》と ひき算《ざん》
    multiply-divide: かけ算《ざん》と わり算《ざん》
  double:
    double: 20までの 2倍《ばい》
    half: 20までの 半分《はんぶん》
    double-by-digits: 位《くらい》ごとに 2倍《ばい》
    half-by-digits: 位《くらい》ごとに 半分《はんぶん》
    double-across-a-ten: くり上《あ》がる 2倍《ばい》
    half-across-a-ten: 10を くずす 半分《はんぶん》
task_name:
  parts: いくつといくつ
  frame: 10のまとまり
  house: 数の家
  bridge: さくらんぼ計算
  family: 式のなかま
  double: 2倍と半分
level_help:
  starter: ドットを数えれば答えがわかる
  easy: ドットやきまりの助けつき
  medium: 小さい数で、助けは少なめ
  hard: 大きい数。または助けがいちばん少ないもの
  expert: 100までの数の分解。さくらんぼなしの計算
option:
  max: いちばん大きい数
  whole: 全体の数
  operation: 計算の種類
  method: ひき方
  facts: 式の種類
  find: 2倍か半分か
choice:
  method: {to-ten: 減々法, from-ten: 減加法}
  find: {double: 2倍, half: 半分}
message:
  two_of_three:
    - "`whole`、`left`、`right` のうち、2つだけを指定します"
    - "`whole=7 left=3` か `left=3 right=4` のように入力してください。"
  part_too_large:
    - 部分の数 {part} が、全体の数 {whole} より大きくなっています
    - 部分の数を小さくするか、全体の数を大きくしてください。
  whole_too_large:
    - 全体の数が {whole} ですが、この形式は {most} までです
    - 数を小さくしてください。ドットやわくがなければ、100まで使えます。
  frame_full:
    - "{counters} こでは、わくがもういっぱいです"
    - 数をへらすか、`ask=count` にしてください。
  sides_and_floors:
    - "`sides` には、{floors} 段のそれぞれに左右を指定します"
    - "`roof=7 floors=2,5 sides=left,right` のように入力するか、`sides` を消してください。"
  no_bridge:
    - "{left} {sign} {right} は、0から100の間で何十をまたぐ計算ではありません"
    - 8 + 5、13 - 5、38 + 5 のような計算にしてください。
  equal_parts:
    - "{part} と {part} では、式が2つしかできません"
    - ちがう2つの数にしてください。
  odd_half:
    - "{number} は奇数なので、半分が整数になりません"
    - 偶数にしてください。
