name: 数《かず》の 大小《だいしょう》
summary: 整数・小数・分数の大小、小さい順の並べかえ、絵の多い・少ないを練習します。
title:
  sign: 数《かず》の 大小《だいしょう》
  greater: どちらが 大《おお》きい
  groups: 数《かず》を くらべよう
  order: じゅんに ならべよう
heading: {more: どちらが 多《おお》い, fewer: どちらが 少《すく》ない}
task:
  sign: □に あてはまる ＞、＜、＝を 書《か》きましょう。
  greater: 大《おお》きい ほうを ○で かこみましょう。
  groups:
    more: 多《おお》い ほうを ○で かこみましょう。同《おな》じ ときは、どちらも かこみましょう。
    fewer: 少《すく》ない ほうを ○で かこみましょう。同《おな》じ ときは、どちらも かこみましょう。
    either: 書《か》いて ある ほうを ○で かこみましょう。同《おな》じ ときは、どちらも かこみましょう。
  order:
    smallest: 小《ちい》さい じゅんに ならべましょう。
    greatest: 大《おお》きい じゅんに ならべましょう。
    either: じゅんに ならべましょう。
from: {smallest: 小《ちい》さい じゅん, greatest: 大《おお》きい じゅん}
value: {first: 1つめ, second: 2つめ, both: 同《おな》じ, more: 多《おお》い ほう, fewer: 少《すく》ない ほう}
row: {first: 上《うえ》, second: 下《した》}
side: {first: 左《ひだり》, second: 右《みぎ》}
why:
  small-numbers: 数《かぞ》えた とき、あとに くる 数《かず》が 大《おお》きいです。
  more-digits: けたの 多《おお》い ほうが 大《おお》きいです。
  same-number: どの 位《くらい》の 数字《すうじ》も 同《おな》じです。
  digits: "上《うえ》の 位《くらい》から 見《み》ます。\n{first}と {second}で きまります。"
  from_the_left: 位《くらい》を そろえて、上《うえ》の 位《くらい》から くらべます。
  places: 0を つけて、位《くらい》を そろえます。
  as_decimals: 小数《しょうすう》に そろえます。
  common: 分母《ぶんぼ》を そろえます。
  like-denominators: 分母《ぶんぼ》が 同《おな》じなので、分子《ぶんし》で くらべます。
  like-numerators: 分子《ぶんし》が 同《おな》じなら、分母《ぶんぼ》の 大《おお》きい ほうが 小《ちい》さく なります。
  opposite-signs: 負《ふ》の 数《すう》は、0や 正《せい》の 数《すう》より 小《ちい》さいです。
  both-negative: 負《ふ》の 数《すう》は、0から 遠《とお》いほど 小《ちい》さく なります。
  match: 1つずつ 線《せん》で むすびます。
  count: それぞれ 数《かぞ》えます。
  counts: "{first}と {second}です。"
skill:
  sign: &pairs
    small-numbers: 1けたの 数《かず》
    more-digits: けたが ちがう
    first-digit: いちばん 上《うえ》の 位《くらい》
    same-places: けたの そろった 小数《しょうすう》
    like-denominators: 分母《ぶんぼ》が 同《おな》じ
    opposite-signs: 負《ふ》の 数《すう》が 1つ
    same-number: 同《おな》じ 数《かず》
    later-digit: 下《した》の 位《くらい》
    different-places: けたの ちがう 小数《しょうすう》
    last-zero: おわりに 0が ある
    like-numerators: 分子《ぶんし》が 同《おな》じ
    both-negative: 負《ふ》の 数《すう》どうし
    same-digits: 数字《すうじ》の 入《い》れかわり
    longer-is-smaller: 長《なが》い ほうが 小《ちい》さい
    unlike-fractions: 分母《ぶんぼ》が ちがう
    fraction-and-decimal: 分数《ぶんすう》と 小数《しょうすう》
    negative-parts: 負《ふ》の 小数《しょうすう》や 分数《ぶんすう》
  greater: *pairs
  order: *pairs
  groups: {matched-rows: そろった ならび, spread-out: 広《ひろ》がった ならび, scattered: ばらばら}
task_name: {sign: 等号・不等号を書く, greater: 大きいほうを囲む, groups: 絵の多い・少ない, order: 順に並べる}
level_help:
  starter: 図の助けつき
  easy: ひと目でわかる大小
  medium: 下の位で決まる数。分子が同じ分数
  hard: 4305と4350、0.5と0.45のような紛らわしい数。異分母の分数
option:
  numbers: 数の種類
  max: いちばん大きい数
  decimals: 小数点以下のけた数
  cards: 並べる数の個数
  start: 並べる順
  ask: 囲むほう
choice:
  numbers: {whole: 整数, decimals: 小数, fractions: 分数, negatives: 負の数}
  start: {smallest: 小さい順, greatest: 大きい順}
  ask: {more: 多いほう, fewer: 少ないほう}
message:
  no_picture:
    - この数は図にできません
    - 図を外すか、-10から10または0から99の整数、1以下の小数、分母が12までで1以下の分数にしてください。
  equal_numbers:
    - "{first} と {second} は等しいので、順が決まりません"
    - どちらかを変えるか、`{first} _ {second}` のように等号・不等号の問題にしてください。
  too_few:
    - 並べる数は {least} 個以上必要です
    - 数を増やすか、`4305 _ 4350` のように2つの数を比べる問題にしてください。
  two_groups:
    - 絵のまとまりは2つにします
    - "`counts=5,7 pictures=rabbit,carrot` のように入力してください。"
