name: 面積《めんせき》と 体積《たいせき》
summary: 面積、まわりの長さ、円、体積、表面積を練習します。
title:
  area: 面積《めんせき》
  squares: 広《ひろ》さ しらべ
  perimeter: まわりの 長《なが》さ
  circle: 円《えん》
  volume: 体積《たいせき》
  surface: 表面積《ひょうめんせき》
task:
  area: つぎの 図形《ずけい》の 面積《めんせき》を 求《もと》めましょう。
  squares: ますの いくつぶんの 広《ひろ》さですか。
  perimeter: つぎの 図形《ずけい》の まわりの 長《なが》さを 求《もと》めましょう。
  circle: 図《ず》を 見《み》て、□に あてはまる 数《かず》を 求《もと》めましょう。
  volume: つぎの 立体《りったい》の 体積《たいせき》を 求《もと》めましょう。
  surface: つぎの 立体《りったい》の 表面積《ひょうめんせき》を 求《もと》めましょう。
or_missing:
  area: 面積《めんせき》や、□に あてはまる 数《かず》を 求《もと》めましょう。
  perimeter: まわりの 長《なが》さや、□に あてはまる 数《かず》を 求《もと》めましょう。
  volume: 体積《たいせき》や、□に あてはまる 数《かず》を 求《もと》めましょう。
missing: □に あてはまる 数《かず》を 求《もと》めましょう。
count_cubes: つみ木《き》は 何《なん》こ ありますか。見《み》えない つみ木《き》は、ほかの つみ木《き》の 下《した》にだけ あります。
quantity:
  area: 面積《めんせき》
  perimeter: まわり
  circumference: 円周《えんしゅう》
  volume: 体積《たいせき》
  surface: 表面積《ひょうめんせき》
  radius: 半径《はんけい》
  diameter: 直径《ちょっけい》
  width: はこの 横《よこ》
shaded: 色《いろ》の 面積《めんせき》
given: "{name}は {amount}"
asked: 答《こた》え
asked_by_name: 答《こた》え（{name}）
equation: 式《しき》
unknown: □
with_unit: "{amount}{unit}"
squared: "{unit}²"
squared_early: "{unit}²"
cubed: "{unit}³"
squares: こぶん
cubes: こ
not_to_scale: 図《ず》の 長《なが》さは 正確《せいかく》では ありません
note:
  pi: 円周率《えんしゅうりつ》は 3.14と します。
  regular: 辺《へん》の 長《なが》さは すべて 同《おな》じ
  balls: 同《おな》じ 大《おお》きさの ボールが {count}こ、はこに ぴったり 入《はい》って います。
  cube: 1こは {volume}（すき間《ま》は ありません）
  net: 点線《てんせん》で おると、立体《りったい》に なります。
  hidden: かくれて いる ものも かぞえます。
hint: {partition: しるしを むすびましょう。, unit: "を {area}と します"}
why:
  rows: "{columns}こずつ {count}だん あります。"
  halves: 半分《はんぶん》の ますは、2こで 1こぶんです。
  row_by_row: 上《うえ》から 1だんずつ かぞえます。
  area:
    tiled: たての 数《かず》 × 横《よこ》の 数《かず》で、ますの 数《かず》が わかります。
    rectangle: 長方形《ちょうほうけい》の 面積《めんせき》 = たて × 横《よこ》
    square: 正方形《せいほうけい》の 面積《めんせき》 =1辺《ぺん》 ×1辺《ぺん》
    split: 2つの 長方形《ちょうほうけい》の 面積《めんせき》を たします。
    l-shape: 2つの 長方形《ちょうほうけい》に 分《わ》けて、面積《めんせき》を たします。
    u-shape: 大《おお》きい 長方形《ちょうほうけい》から、へこんだ ところを ひきます。
    missing-side: 面積《めんせき》を、わかって いる 辺《へん》の 長《なが》さで わります。
    right-triangle: 長方形《ちょうほうけい》の 半分《はんぶん》です。底辺《ていへん》 × 高《たか》さ ÷2
    triangle: 三角形《さんかくけい》の 面積《めんせき》 = 底辺《ていへん》 × 高《たか》さ ÷2
    triangle-height-outside: 高《たか》さが 外《そと》に あっても、底辺《ていへん》 × 高《たか》さ ÷2 です。
    parallelogram: 平行四辺形《へいこうしへんけい》の 面積《めんせき》 = 底辺《ていへん》 × 高《たか》さ
    parallelogram-height-outside: 高《たか》さが 外《そと》に あっても、底辺《ていへん》 × 高《たか》さです。
    trapezium: 台形《だいけい》の 面積《めんせき》 =（上底《じょうてい》 + 下底《かてい》）× 高《たか》さ ÷2
    rhombus: ひし形《がた》の 面積《めんせき》 = 対角線《たいかくせん》 × 対角線《たいかくせん》 ÷2
    house: 長方形《ちょうほうけい》と 三角形《さんかくけい》に 分《わ》けて、面積《めんせき》を たします。
    triangle-height: 面積《めんせき》を 2倍《ばい》して、底辺《ていへん》で わります。
    parallelogram-height: 面積《めんせき》を 底辺《ていへん》で わります。
  perimeter:
    on-squares: 4つの 辺《へん》の 長《なが》さを たします。
    all-sides: 辺《へん》の 長《なが》さを すべて たします。
    rectangle: まわりの 長《なが》さ =（たて + 横《よこ》）×2
    square: まわりの 長《なが》さ =1辺《ぺん》 ×4
    regular: まわりの 長《なが》さ =1辺《ぺん》 × 辺《へん》の 数《かず》
    l-shape: 長《なが》さの ない 2つの 辺《へん》を ひき算《ざん》で 求《もと》めて、すべて たします。
    u-shape: 長方形《ちょうほうけい》の まわりに、へこみの 深《ふか》さの 2つ分《ぶん》を たします。
    last-side: まわりの 長《なが》さから、わかって いる 辺《へん》を ひきます。
    missing-side: たて + 横《よこ》は、まわりの 長《なが》さの 半分《はんぶん》です。
  circle:
    diameter: 直径《ちょっけい》は 半径《はんけい》の 2倍《ばい》です。
    radius: 半径《はんけい》は 直径《ちょっけい》の 半分《はんぶん》です。
    box-of-balls: 球《きゅう》の 直径《ちょっけい》 × 球《きゅう》の 数《かず》が、はこの 横《よこ》の 長《なが》さです。
    ball-in-a-box: 球《きゅう》の 直径《ちょっけい》を 求《もと》めて、半分《はんぶん》に します。
    circumference: 円周《えんしゅう》 = 直径《ちょっけい》 × 円周率《えんしゅうりつ》
    circumference-from-radius: 円周《えんしゅう》 = 半径《はんけい》 ×2 × 円周率《えんしゅうりつ》
    from-circumference: 直径《ちょっけい》 = 円周《えんしゅう》 ÷ 円周率《えんしゅうりつ》
    area: 円《えん》の 面積《めんせき》 = 半径《はんけい》 × 半径《はんけい》 × 円周率《えんしゅうりつ》
    area-from-diameter: 先《さき》に 半径《はんけい》を 求《もと》めます。半径《はんけい》 × 半径《はんけい》 × 円周率《えんしゅうりつ》
    half-area: 円《えん》の 面積《めんせき》を 2で わります。
    quarter-area: 円《えん》の 面積《めんせき》を 4で わります。
    half-perimeter: 円周《えんしゅう》の 半分《はんぶん》に、直径《ちょっけい》を たします。
    quarter-perimeter: 円周《えんしゅう》を 4で わって、半径《はんけい》の 2つ分《ぶん》を たします。
    ring: 大《おお》きい 円《えん》から 小《ちい》さい 円《えん》を ひきます。3.14は まとめて かけます。
  volume:
    cubes-in-sight: 下《した》から 1だんずつ かぞえます。
    layers: 1だんの 数《かず》に、だんの 数《かず》を かけます。
    hidden-cubes: かくれて いる ものも 入《い》れて、下《した》から 1だんずつ かぞえます。
    cuboid: 直方体《ちょくほうたい》の 体積《たいせき》 = たて × 横《よこ》 × 高《たか》さ
    cube: 立方体《りっぽうたい》の 体積《たいせき》 =1辺《ぺん》 ×1辺《ぺん》 ×1辺《ぺん》
    fractional-edges: 整数《せいすう》の ときと 同《おな》じで、たて × 横《よこ》 × 高《たか》さです。
    missing-edge: 体積《たいせき》を、たて × 横《よこ》で わります。
    joined-cuboids: 2つの 直方体《ちょくほうたい》に 分《わ》けて、体積《たいせき》を たします。
    triangular-prism: 手前《てまえ》の 三角形《さんかくけい》が 底面《ていめん》です。底面積《ていめんせき》 × 高《たか》さ
    trapezium-prism: 手前《てまえ》の 台形《だいけい》が 底面《ていめん》です。底面積《ていめんせき》 × 高《たか》さ
    cylinder: 円柱《えんちゅう》の 体積《たいせき》 = 底面積《ていめんせき》 × 高《たか》さ
  surface:
    cube-net: 同《おな》じ 正方形《せいほうけい》が 6つ あります。
    cuboid-net: 同《おな》じ 長方形《ちょうほうけい》が 2つずつ、3組《くみ》 あります。
    cube: 同《おな》じ 面《めん》が 6つ あります。
    cuboid: 見《み》えて いる 3つの 面《めん》を たして、2倍《ばい》します。
    prism-net: 2つの 三角形《さんかくけい》と、3つの 長方形《ちょうほうけい》を たします。
    pyramid-net: 正方形《せいほうけい》と、4つの 同《おな》じ 三角形《さんかくけい》を たします。
    prism: 底面《ていめん》 2つと、側面《そくめん》の 3つの 長方形《ちょうほうけい》を たします。
skill:
  area:
    tiled: ますの ある 長方形《ちょうほうけい》
    rectangle: 長方形《ちょうほうけい》
    square: 正方形《せいほうけい》
    split: 2つに 分《わ》けた 長方形《ちょうほうけい》
    l-shape: L字《じ》の 形《かたち》
    u-shape: へこんだ 形《かたち》
    missing-side: 面積《めんせき》から 辺《へん》の 長《なが》さ
    right-triangle: 直角三角形《ちょっかくさんかくけい》
    triangle: 三角形《さんかくけい》
    triangle-height-outside: 高《たか》さが 外《そと》に ある 三角形《さんかくけい》
    parallelogram: 平行四辺形《へいこうしへんけい》
    parallelogram-height-outside: 高《たか》さが 外《そと》に ある 平行四辺形《へいこうしへんけい》
    trapezium: 台形《だいけい》
    rhombus: ひし形《がた》
    house: 長方形《ちょうほうけい》と 三角形《さんかくけい》
    triangle-height: 三角形《さんかくけい》の 高《たか》さ
    parallelogram-height: 平行四辺形《へいこうしへんけい》の 高《たか》さ
  squares:
    few: 少《すく》ない ます
    many: 多《おお》い ます
    rows-and-columns: ならんだ ます
    partition: ますに 分《わ》ける
    halves: 半分《はんぶん》の ます
  perimeter:
    on-squares: ますの ある 長方形《ちょうほうけい》
    all-sides: 辺《へん》を すべて たす
    rectangle: 長方形《ちょうほうけい》
    square: 正方形《せいほうけい》
    regular: 正多角形《せいたかくけい》
    l-shape: L字《じ》の 形《かたち》
    u-shape: へこんだ 形《かたち》
    last-side: のこりの 辺《へん》
    missing-side: 長方形《ちょうほうけい》の 辺《へん》
  circle:
    diameter: 直径《ちょっけい》
    radius: 半径《はんけい》
    box-of-balls: はこの 長《なが》さ
    ball-in-a-box: 球《きゅう》の 半径《はんけい》
    circumference: 円周《えんしゅう》
    circumference-from-radius: 半径《はんけい》から 円周《えんしゅう》
    from-circumference: 円周《えんしゅう》から 直径《ちょっけい》
    area: 円《えん》の 面積《めんせき》
    area-from-diameter: 直径《ちょっけい》から 面積《めんせき》
    half-area: 半円《はんえん》の 面積《めんせき》
    quarter-area: 円《えん》を 4つに 分《わ》けた 面積《めんせき》
    half-perimeter: 半円《はんえん》の まわり
    quarter-perimeter: 円《えん》を 4つに 分《わ》けた まわり
    ring: 円《えん》から 円《えん》を ひく
  volume:
    cubes-in-sight: 見《み》えて いる 立方体《りっぽうたい》
    layers: 同《おな》じ だんの 立方体《りっぽうたい》
    hidden-cubes: かくれた 立方体《りっぽうたい》
    cuboid: 直方体《ちょくほうたい》
    cube: 立方体《りっぽうたい》
    fractional-edges: 辺《へん》が 小数《しょうすう》や 分数《ぶんすう》
    missing-edge: 体積《たいせき》から 高《たか》さ
    joined-cuboids: 組《く》み合《あ》わせた 直方体《ちょくほうたい》
    triangular-prism: 三角柱《さんかくちゅう》
    trapezium-prism: 四角柱《しかくちゅう》
    cylinder: 円柱《えんちゅう》
  surface:
    cube-net: 立方体《りっぽうたい》の 展開図《てんかいず》
    cuboid-net: 直方体《ちょくほうたい》の 展開図《てんかいず》
    cube: 立方体《りっぽうたい》
    cuboid: 直方体《ちょくほうたい》
    prism-net: 三角柱《さんかくちゅう》の 展開図《てんかいず》
    pyramid-net: 四角《しかく》すいの 展開図《てんかいず》
    prism: 三角柱《さんかくちゅう》
task_name:
  area: 図形の面積
  squares: ますを数える
  perimeter: まわりの長さ
  circle: 円と球・円周・円の面積
  volume: 体積
  surface: 表面積
level_help:
  starter: ますや立方体を数える。半径と直径
  easy: 長方形と正方形。かくれた立方体。箱に入った球
  medium: 複合図形。円周。直方体と立方体
  hard: 三角形と四角形。円の面積。組み合わせた立体、角柱、円柱
option:
  shape: 図形
  find: 求めるもの
  unit: 単位
  max: いちばん長い長さ
  numbers: 数の種類
  working: 式を書く行数
choice:
  find:
    area: 面積
    perimeter: まわりの長さ・円周
    volume: 体積
    length: 辺や半径などの長さ
  numbers:
    whole: 整数
    decimal: 小数
    fraction: 分数
  unit:
    mm: mm
    cm: cm
    m: m
    km: km
    in: インチ
    ft: フィート
    yd: ヤード
  shape:
    rectangle: 長方形
    square: 正方形
    l-shape: L字の形
    u-shape: へこんだ形
    triangle: 三角形
    parallelogram: 平行四辺形
    trapezium: 台形
    rhombus: ひし形
    house: 家の形
    polygon: 多角形
    regular: 正多角形
    circle: 円
    semicircle: 半円
    quarter: 円の4分の1
    ring: ドーナツの形
    balls: 箱に入った球
    cubes: 積んだ立方体
    cube: 立方体
    cuboid: 直方体
    prism: 角柱
    cylinder: 円柱
    pyramid: 四角すい
message:
  odd_length:
    - "{value} は長さや大きさに使えません"
    - 0より大きく、小数第{places}位まで、または分母が{most}までの数にしてください。
  odd_row:
    - "`{value}` は図の1行として読めません"
    - 1行は{most}文字までで、{characters} を使ってください。
  impossible:
    - この数では図形ができません
    - "{condition} となるように数を変えてください。"
  open_polygon:
    - この辺の長さでは多角形ができません
    - 辺を3つ以上にして、いちばん長い辺をほかの辺の合計より短くしてください。
  nothing_left:
    - わかっている辺だけで、まわりの長さに達してしまいます
    - "`perimeter` を大きくするか、辺を短くしてください。"
  hidden_stack:
    - 見えなくて数えられない立方体があります
    - "`stacks=321,21` のように奥の列から書き、奥や左より高い所がないようにしてください。"
  no_squares:
    - ますの図形は、`cells` か、`rows` と `columns` のどちらかで指定します
    - "`cells=xxx,xo` か `rows=3 columns=4` のように入力してください。`partition` は後者でだけ使えます。"
  not_of_task:
    - 形式 `{task}` に `{value}` はありません
    - "{choices} から選ぶか、`task` を変えてください。"
  not_asked:
    - "`{shape}` には、`{option}` の指定に合う問題がありません"
    - その図形を外すか、`{option}` を変えてください。
  wrong_fields:
    - 形式 `{task}` の `{shape}` に必要な項目と合いません
    - "{forms} のどれかを指定するか、`task` を変えてください。"
  fraction_with_pi:
    - 円周率3.14は分数といっしょに使えません
    - 整数か小数にしてください。
