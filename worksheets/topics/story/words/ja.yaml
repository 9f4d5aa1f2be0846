name: 文章題《ぶんしょうだい》
summary: たし算・ひき算・かけ算・わり算の文章題と、2段階の問題、量の問題です。
stories_in: ja
title:
  add: たし算《ざん》と ひき算《ざん》の 文章題《ぶんしょうだい》
  multiply: かけ算《ざん》と わり算《ざん》の 文章題《ぶんしょうだい》
  steps: じゅんに 考《かんが》える 文章題《ぶんしょうだい》
  measures: いろいろな 文章題《ぶんしょうだい》
task:
  plain: 問題《もんだい》を 読《よ》んで、式《しき》と 答《こた》えを 書《か》きましょう。
  bars: テープ図《ず》を 見《み》て、式《しき》と 答《こた》えを 書《か》きましょう。
  signs_all: 問題《もんだい》を 読《よ》んで、答《こた》えを 書《か》きましょう。
  signs_some: 問題《もんだい》を 読《よ》んで、答《こた》えを 書《か》きましょう。 式《しき》の らんには、式《しき》も 書《か》きましょう。
line: {equation: 式《しき》, answer: 答《こた》え, sentence: ""}
any_sentence: 「{answer}」を 使《つか》った 文《ぶん》
bar: {groups: "ぜんぶで {count}こ分《ぶん》", times: "ぜんたいで {count}倍《ばい》", unknown: □}
remainder: "{quotient}あまり{rest}"
brief: "{answer}（{equation}）"
own: 自作《じさく》の 問題《もんだい》
story_says: お話《はなし》の とおりの 式《しき》：{equation}
first: まず、{step}
then: つぎに、{step}
untold:
  plain: □に 入《はい》る 数《かず》を もとめましょう。 {equation}
  round_up: あまりを 切《き》り上《あ》げて 答《こた》えましょう。 {equation}
  round_down: あまりを 切《き》り捨《す》てて 答《こた》えましょう。 {equation}
  remainder: あまりだけを 答《こた》えましょう。 {equation}
why:
  join: ぜんぶの 数《かず》を もとめるので、たし算《ざん》です。
  remove: のこりを もとめるので、ひき算《ざん》です。
  part: ぜんぶから、わかって いる 分《ぶん》を ひきます。
  undo_gain: ふえる 前《まえ》の 数《かず》なので、ふえた 分《ぶん》を ひきます。
  undo_loss: へる 前《まえ》の 数《かず》なので、へった 分《ぶん》を たします。
  halves: 同《おな》じ 数《かず》を 2つ あわせて、ぜんぶの 数《かず》を つくります。
  difference: ちがいは、大《おお》きい ほうから 小《ちい》さい ほうを ひきます。
  bigger: 大《おお》きい ほうを もとめるので、ちがいを たします。
  smaller: 小《ちい》さい ほうを もとめるので、ちがいを ひきます。
  groups: 「1つ分《ぶん》の 数《かず》 × いくつ分《ぶん》」で もとめます。
  share: 1つ分《ぶん》を もとめるので、わり算《ざん》です。
  measure: いくつ分《ぶん》かを もとめるので、わり算《ざん》です。
  times: もとに する 大《おお》きさの 何倍《なんばい》かに あたるので、かけ算《ざん》です。
  times_back: もとに する 大《おお》きさを もとめるので、わり算《ざん》です。
  up: あまりの 分《ぶん》も いるので、1 ふやします。
  down: あまりでは 1つ分《ぶん》に たりないので、数《かぞ》えません。
  rest: わり算《ざん》の あまりが 答《こた》えです。
  in_order: お話《はなし》の じゅんに 計算《けいさん》します。
  parts_first: ぜんぶから、わかって いる 2つを ひきます。
  other_first: もう 一方《いっぽう》の 数《かず》を 先《さき》に もとめます。
  groups_first: かけ算《ざん》の ところを 先《さき》に もとめます。
  dividend_first: 分《わ》ける 数《かず》を 先《さき》に もとめます。
  convert: 小《ちい》さい ほうの 単位《たんい》に そろえます。
  fraction: 「もとに する 量《りょう》 × 割合《わりあい》」で もとめます。
  per_unit: 小数《しょうすう》や 分数《ぶんすう》でも、「1あたりの 量《りょう》 × いくつ分《ぶん》」で もとめます。
  one_unit: 1あたりの 量《りょう》を もとめるので、わり算《ざん》です。
  part_first: へる 分《ぶん》を 先《さき》に もとめて、全体《ぜんたい》から ひきます。
  percent: 百分率《ひゃくぶんりつ》を 小数《しょうすう》に して、もとに する 量《りょう》に かけます。
  rate: 「比《くら》べる 量《りょう》 ÷ もとに する 量《りょう》」を 100倍《ばい》します。
  whole: 「比《くら》べる 量《りょう》 ÷ 割合《わりあい》」で もとめます。
  distance: 道《みち》のり ＝ 速《はや》さ × 時間《じかん》
  speed: 速《はや》さ ＝ 道《みち》のり ÷ 時間《じかん》
  time: 時間《じかん》 ＝ 道《みち》のり ÷ 速《はや》さ
  zero: 基準《きじゅん》より 上《うえ》は 正《せい》の 数《すう》、下《した》は 負《ふ》の 数《すう》です。
  rise: 上《あ》がるので、たします。
  fall: 下《さ》がるので、ひきます。
  across: 数直線《すうちょくせん》で、低《ひく》い ほうから 高《たか》い ほうまで 数《かぞ》えます。
task_name: {add: たし算・ひき算, multiply: かけ算・わり算, steps: 2段階の問題, measures: 量の問題}
level_help:
  starter: 絵と短い文。10まで
  easy: あわせて・のこり・ぜんぶの数
  medium: ちがい、部分を求める問題、わり算
  hard: 逆思考の問題、あまりの処理
option: {max: いちばん大きい数, situation: 場面, bars: テープ図, tables: 九九の段, about: 題材, numbers: 数の種類}
choice:
  about: {time: 時間, money: お金, length: 長さ, mass: 重さ, capacity: かさ, percent: 百分率, speed: 速さ, signed: 正負の数}
  numbers: {whole: 整数, decimals: 小数, fractions: 分数}
  situation:
    add-result: ふえると いくつ
    add-change: ふえた 数《かず》
    add-start: ふえる 前《まえ》の 数《かず》
    take-result: のこりは いくつ
    take-change: へった 数《かず》
    take-start: へる 前《まえ》の 数《かず》
    parts-total: あわせて いくつ
    parts-addend: 部分《ぶぶん》の 数《かず》
    parts-both: 同《おな》じ 数《かず》ずつ
    three-addends: 3つの 数《かず》
    difference-more: ちがい（多《おお》い）
    difference-fewer: ちがい（少《すく》ない）
    bigger-more: 多《おお》い ほうの 数《かず》
    bigger-fewer: 多《おお》い ほう（ぎゃくに 考《かんが》える）
    smaller-fewer: 少《すく》ない ほうの 数《かず》
    smaller-more: 少《すく》ない ほう（ぎゃくに 考《かんが》える）
    groups-product: ぜんぶの 数《かず》
    groups-size: 1つ分《ぶん》の 数《かず》
    groups-count: いくつ分《ぶん》
    array-product: ならんだ ものの 数《かず》
    array-size: 1列《れつ》の 数《かず》
    array-count: 列《れつ》の 数《かず》
    times-bigger: 何倍《なんばい》かに あたる 大《おお》きさ
    times-smaller: もとに する 大《おお》きさ
    times-factor: 何倍《なんばい》
    remainder-up: あまりを 切《き》り上《あ》げる
    remainder-down: あまりを 切《き》り捨《す》てる
    remainder-left: あまりが 答《こた》え
    add-then-take: ふえて へる
    take-then-add: へって ふえる
    take-twice: へって へる
    third-part: 3つめの 部分《ぶぶん》
    compare-then-total: くらべて あわせる
    groups-then-add: かけて たす
    groups-then-take: かけて ひく
    take-then-share: ひいて 1つ分《ぶん》
    take-then-group: ひいて いくつ分《ぶん》
    times-then-total: 倍《ばい》と 合計《ごうけい》
    times-then-gap: 倍《ばい》と ちがい
    add-then-round-up: たして わり、切《き》り上《あ》げる
    take-then-round-down: ひいて わり、切《き》り捨《す》てる
    pay-for-several: おつり
    convert-then-add: 単位《たんい》を そろえて たす
    convert-then-take: 単位《たんい》を そろえて ひく
    fraction-of: 分数《ぶんすう》倍《ばい》
    fraction-left: 分数《ぶんすう》倍《ばい》の のこり
    unit-total: 小数《しょうすう》や 分数《ぶんすう》を かける
    unit-size: 1あたりの 量《りょう》
    portions-count: 小数《しょうすう》や 分数《ぶんすう》ずつ 分《わ》ける
    percent-part: 比《くら》べる 量《りょう》
    percent-rate: 割合《わりあい》
    percent-whole: もとに する 量《りょう》
    percent-off: 割引《わりびき》
    speed-distance: 道《みち》のり
    speed-rate: 速《はや》さ
    speed-time: 時間《じかん》
    above-zero: 基準《きじゅん》より 上《うえ》
    below-zero: 基準《きじゅん》より 下《した》
    signed-rise: 上《あ》がる
    signed-fall: 下《さ》がる
    signed-gap: 変化《へんか》の 大《おお》きさ
message:
  no_equation:
    - 文章題は、問題文、`|`、式の順に入力します
    - "`あめが12こ。5こ食べると、のこりは何こ。 | 12 - 5 = _` のように入力してください。[ ] の中では引用符で囲みます。"
  odd_equation:
    - "`{value}` は式として読めません"
    - 単位のない数、+ - * /、かっこ、= と _ を1つずつ使って、`3 * 4 + _ = 20` のように入力してください。
  long_equation:
    - 式の数と記号が {limit} 個をこえています
    - 式を短くしてください。
  one_blank:
    - 式の空らんが {found} 個あります。ちょうど1つ必要です
    - 答えの場所に _ を1つ書きます。あまりがあるときは、`= _ round up`、`= _ round down`、`= _ remainder` のどれかで終えてください。
  any_number:
    - "`{value}` にあてはまる数がいくつもあります"
    - 式の中の0を変えてください。
  no_number:
    - "`{value}` にあてはまる数がありません"
    - 0をかけたり、0でわったりしていないか確かめてください。
  too_large:
    - 文章題の数と答え、その分母は {limit} までです
    - もっと簡単な数にしてください。
  not_a_division:
    - "`{ending}` は、1以上の整数どうしのわり算のあとに書きます"
    - "`26 / 4 = _ {ending}` のように入力してください。"
  other_task:
    - 形式 {task} には、場面 {value} の問題がありません
    - 次の形式のセクションで指定してください：{tasks}
  name_in_file:
    - 文章題のファイル {file} で、`{value}` がないか、使えない名前です
    - docs/topics/story.md と見くらべてください。
  odd_file:
    - 文章題のファイル {file} にまちがいがあります：{value}
    - 問題文には答え以外の数をすべて、場面には語をすべて書きます。docs/topics/story.md を見てください。
