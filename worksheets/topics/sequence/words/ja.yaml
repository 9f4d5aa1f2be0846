name: 数《かず》の ならびと きまり
summary: 数の並び、数の表、変わり方の表、形の並びのきまりを練習します。
title:
  count: 数《かず》の ならび
  chart: 数《かず》の 表《ひょう》
  rule: ○と △の きまり
  pattern: ならび方《かた》の きまり
task:
  count: □に あてはまる 数《かず》を 書《か》きましょう。
  chart: よこに 10こずつ ならんだ 数《かず》の 表《ひょう》を 切《き》りとりました。あいて いる ところに 数《かず》を 書《か》きましょう。
  rule: 表《ひょう》の あいて いる ところに 数《かず》を 書《か》きましょう。
  pattern: きまりを 見《み》つけて、つづきを かきましょう。
any_form: □に あてはまる 数《かず》を 書《か》きましょう。分数《ぶんすう》は、大《おお》きさが 同《おな》じなら どの 書《か》き方《かた》でも よいです。
find_rule: どんな 計算《けいさん》かも 書《か》きましょう。
before_after: まえの 数《かず》と つぎの 数《かず》を 書《か》きましょう。
repeating: あいて いる ところに 入《はい》る 形《かたち》を かきましょう。
growing: 同《おな》じように ふえて いきます。表《ひょう》に 数《かず》を 書《か》きましょう。
input: ○
output: △
figure: 何番目《なんばんめ》
squares: 正方形《せいほうけい》
sticks: ぼう
value: {circle: まる, triangle: さんかく, square: しかく, heart: ハート}
why:
  steps: {one: "{start}の つぎは {end}です。", other: "{start}から {count}つ すすむと {end}です。"}
  up: "{by}ずつ ふえて います。"
  down: "{by}ずつ へって います。"
  multiply: "{by}を かけて いきます。"
  divide: "{by}で わって いきます。"
  around: "{by} 小《ちい》さい 数《かず》と {by} 大《おお》きい 数《かず》です。"
  chart: 右《みぎ》へ 1、下《した》へ 10 ふえます。
  found: きまりを たしかめると {sums}
  undo: ぎゃくに 考《かんが》えて {sums}
  unit: くりかえす ところは
  grows: "{step}ずつ ふえて います。"
skill:
  count:
    on-in-ones: 1ずつ ふえる
    back-in-ones: 1ずつ へる
    on-in-steps: 同《おな》じ 数《かず》ずつ ふえる
    back-in-steps: 同《おな》じ 数《かず》ずつ へる
    before-and-after: まえと つぎの 数《かず》
    decimals: 小数《しょうすう》
    fractions: 分数《ぶんすう》
    negatives: 0より 小《ちい》さい 数《かず》
    ratio: かけたり わったり する
  chart: {full-chart: 表《ひょう》ぜんたい, sides: たてと よこ, corners: ななめ}
  rule: {one-step: 1回《かい》の 計算《けいさん》, backwards: ぎゃくに 考《かんが》える, two-steps: 2回《かい》の 計算《けいさん》, find-the-rule: きまりを 見《み》つける}
  pattern:
    unit-of-two: 2つの くりかえし
    unit-of-three: 3つの くりかえし
    long-unit: 長《なが》い くりかえし
    gaps: とちゅうの 形《かたち》
    next-figure: つぎの 形《かたち》
    later-figure: 少《すこ》し 先《さき》の 形《かたち》
    far-figure: ずっと 先《さき》の 形《かたち》
task_name: {count: 数の並び, chart: 数の表, rule: 変わり方の表, pattern: 形の並び}
level_help:
  starter: いくつずつ変わるかを矢印で示す
  easy: 倍数から順に数える。となりのます。1回の計算。2つのくり返し
  medium: 逆に数える、途中から数える。2つ先のます。逆算か2回の計算。3つのくり返し
  hard: となり合う数がない、または何倍かになる。斜めのます。きまりを見つける。長いくり返しと先の形
option:
  step: いくつずつ
  max: いちばん大きい数
  direction: 数える向き
  numbers: 数の種類
  length: 並べる個数
  before_after: 前の数と次の数
  full: 表の全体
  operation: 計算の種類
  pattern: 並び方の種類
choice:
  direction: {up: 増える, down: 減る}
  numbers: {whole: 整数, decimals: 小数, fractions: 分数, negatives: 負の数}
  pattern: {repeating: くり返す, growing: 増えていく}
message:
  no_blank:
    - 書きこむところがありません
    - "`5 10 _ 20 _` のように、空らんを `_` で入力してください。"
  too_few_shown:
    - 見えている数が少ないため、きまりが1つに決まりません
    - 差か比が一定の数を3つ以上示すか、`5 _ _ _ by 5` のようにいくつずつかを指定してください。
  no_rule:
    - この数の並びには、1つのきまりがありません
    - "`5 10 _ 20` や `3 6 _ 24` のように、差か比を一定にしてください。帯分数があるときはコンマで区切ります。"
  two_rules:
    - 答えのちがう2つのきまりがあてはまります
    - 数をもう1つ示すか、最後に `by 5` のようにいくつずつかを指定してください。
  other_step:
    - 数の並びが、指定した増え方と合いません
    - 数か増え方を直してください。減るときは `20 _ _ by -5` のようにマイナスをつけます。
  beyond_limits:
    - 答えが {limit} をこえるか、小数のけた数や分母が大きくなりすぎます
    - 空らんを減らすか、かんたんな数にしてください。
  piece_or_chart:
    - 表には、`shown` か、10の倍数の `last` のどちらか一方を指定します
    - 一部なら `shown=45 hidden=35,44,46`、全体なら `last=100 hidden=7,23,58` のように入力してください。
  odd_cells:
    - 同じ数が2回あるか、かくす数が表にありません
    - どの数も1回だけ書いてください。`last` が120をこえる表には、最後の100個だけが入ります。
  loose_cells:
    - 見えている数とつながらない空らんがあるか、12行をこえています
    - ますが辺か角でつながるようにしてください。行は10、20、30などで終わります。
  not_a_rule:
    - 「{value}」はきまりとして読めません
    - "`+7` や `*3+2` のように、1から9999までの整数の計算を1つか2つ入力してください。"
  odd_table:
    - 数のない列があるか、上下の行の長さがちがいます
    - "`inputs=1,2,_ outputs=_,_,12 rule=*3` のように入力してください。"
  too_few_pairs:
    - 見えている組が少ないため、きまりが1つに決まりません
    - ちがう組を3つ以上示すか、`rule=*3` のようにきまりを指定してください。
  no_table_rule:
    - この表には、1回の計算のきまりがあてはまりません
    - 1つの整数をたす、ひく、かける、わるのどれかにするか、`rule=*3+2` のようにきまりを指定してください。
  other_rule:
    - 指定したきまりに合わない組があります
    - 組かきまりを直してください。計算は左から順に行います。
  not_whole:
    - 空らんの数が、0から {limit} までの整数になりません
    - その列の数か、きまりを変えてください。
  no_unit:
    - くり返す部分が1つに決まりません
    - "`shapes=circle,square,circle,square,_,_` のように、くり返す部分を2回示してください。"
  odd_pattern:
    - "`shapes` か、`design` と `figure` のどちらかを指定します。`height` と `extra` は `columns` だけに使います"
    - "`design=boxes figure=10` や `design=columns height=2 extra=1 figure=6` のように入力してください。"
