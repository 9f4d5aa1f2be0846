name: 数直線《かずの せん》
summary: 数直線の目もりを読む、数の位置を示す、数直線でたし算やひき算をする練習です。
title:
  read: 数直線《かずの せん》
  mark: 数直線《かずの せん》と 数《かず》
  jump: 数直線《かずの せん》で 計算《けいさん》
task:
  read: やじるしの 目《め》もりが 表《あらわ》す 数《かず》を 書《か》きましょう。
  read_fractions: やじるしの 目《め》もりが 表《あらわ》す 数《かず》を 分数《ぶんすう》で 書《か》きましょう。
  read_some_fractions: やじるしの 数《かず》を 書《か》きましょう。たてに 長《なが》い □には 分数《ぶんすう》で 書《か》きます。
  mark: 数《かず》と 目《め》もりを 線《せん》で むすびましょう。
  jump: 線《せん》の 上《うえ》を すすんだり もどったり して、□に 数《かず》を 書《か》きましょう。
tick: "{number}は 左《ひだり》から {count}目《め》もり"
why:
  step: 1目《め》もりは {step}です。
  parts: "{start}から {end}まで {count}目《め》もりなので、1目《め》もりは {step}です。"
  forward: "{start}から {count}目《め》もり すすむと {end}です。"
  back: "{start}から {count}目《め》もり もどると {end}です。"
  split: "{by}を 分《わ》けて、大《おお》きい ほうから 計算《けいさん》します。"
  bridge: まず {stop}まで、つぎに のこりの {rest}だけ うごきます。
skill:
  read: &points
    ones: 1目《め》もりが 1
    powers-of-ten: 1目《め》もりが 10や 100
    other-steps: 1目《め》もりが 2や 5
    decimals: 小数《しょうすう》
    fractions: 分数《ぶんすう》
    negatives: 0より 小《ちい》さい 数《かず》
  mark: *points
  jump:
    count-on: すすむ
    count-back: もどる
    by-places: 位《くらい》ごとに 分《わ》ける
    bridging: きりの よい 数《かず》を 通《とお》る
    decimals: 小数《しょうすう》
    fractions: 分数《ぶんすう》
    negatives: 0より 小《ちい》さい 数《かず》
task_name: {read: 目もりを読む, mark: 数の位置を示す, jump: 数直線で計算する}
level_help:
  starter: ほかの目もりすべてに数がある。矢印がかいてある
  easy: 0があり、1目もりが1、10、0.1など。矢印を自分でかく
  medium: 途中から始まる数直線、1をこえる分数。目もりのない線と矢印
  hard: 1目もりが2、5、0.2など、0からはなれた分数。目もりのない線だけ
option: {numbers: 数の種類, max: いちばん大きい数, step: 1目もりの大きさ, operation: 計算の種類}
choice:
  numbers: {whole: 整数, decimals: 小数, fractions: 分数, negatives: 負の数}
message:
  uneven:
    - "`low` から `high` までが、ちょうど2〜{limit}目もりになりません"
    - "`low=0 high=100 step=10 at=30,70` のように、両はしか目もりを直してください。"
  two_notations:
    - 1本の数直線に分数と小数がまざっています
    - すべて分数にするか、すべて小数にしてください。
  odd_labels:
    - 目もりの数字が等間隔にならないか、つまりすぎます
    - "`labels` を {count} のもっと大きい約数にするか、省いて両はしだけに数字をつけてください。"
  off_the_ticks:
    - "{value} は目もりの上にないか、2回書かれています"
    - "`low` から `high` までの目もりにある数を、コンマと空白で区切って1回ずつ書いてください。"
  too_few_labels:
    - 矢印で数字がかくれるため、目もりを読めません
    - 数字のある目もりを2つ残すか、`labels` で数字を増やしてください。
  beyond_limits:
    - 計算が {limit} をこえるか、通分した分母が {finest} をこえます
    - 小さい数か、かんたんな分数にしてください。
  too_many_hops:
    - 動く長さが {limit} 目もりをこえています
    - もっと短くするか、`line=empty` をつけてください。
  too_many_jumps:
    - 矢印は位ごとに1本で、{limit}本までです
    - "`by` の0でない数字を {limit} 個までにしてください。"
