name: 式《しき》と 計算《けいさん》
summary: 計算の順序、等号の意味、□や文字を使った式を練習します。
title:
  evaluate: 計算《けいさん》の じゅんじょ
  balance: 左《ひだり》と 右《みぎ》が 同《おな》じ 式《しき》
  equation: 文字《もじ》に あてはまる 数《かず》
  substitute: 文字《もじ》と 式《しき》
task:
  evaluate: とちゅうの 式《しき》も 書《か》いて、計算《けいさん》を しましょう。
  balance: 左《ひだり》と 右《みぎ》が 同《おな》じに なるように、□に 数《かず》を 書《か》きましょう。
  equation: 文字《もじ》に あてはまる 数《かず》を 求《もと》めましょう。
  substitute: 文字《もじ》に 数《かず》を あてはめて、計算《けいさん》を しましょう。
between_values: ","
true_or_false: 式《しき》は 正《ただ》しいですか。あう ほうを ○で かこみましょう。
fill_or_circle: □に あてはまる 数《かず》を 書《か》きましょう。□が ない 式《しき》は、あう ほうを ○で かこみましょう。
value: {"true": 正《ただ》しい, "false": まちがい}
why:
  fractions: 小数《しょうすう》を 分数《ぶんすう》に なおす
  brackets: かっこの 中《なか》が 先《さき》
  power: 累乗《るいじょう》が 先《さき》
  times: かけ算《ざん》・わり算《ざん》が 先《さき》
  left: 左《ひだり》から 順《じゅん》に
  last: 計算《けいさん》すると
  known: 先《さき》に 計算《けいさん》
  sum: ひき算《ざん》で もどす
  difference: たし算《ざん》で もどす
  product: わり算《ざん》で もどす
  quotient: かけ算《ざん》で もどす
  taken: ひいた 数《かず》は
  divisor: わる 数《かず》は
  check: たしかめ
  put_in: 数《かず》を あてはめる
  left_side: 左《ひだり》は
  right_side: 右《みぎ》は
  is_true: 左《ひだり》と 右《みぎ》が 同《おな》じなので、正《ただ》しいです。
  is_false: 左《ひだり》と 右《みぎ》が ちがうので、まちがいです。
skill:
  evaluate:
    one-operation: 1回《かい》の 計算《けいさん》
    left-to-right: 左《ひだり》から 順《じゅん》に
    times-before-plus: かけ算《ざん》や わり算《ざん》が 先《さき》
    brackets: かっこの ある 式《しき》
    nested-brackets: かっこの 中《なか》の かっこ
    powers: 累乗《るいじょう》
  balance:
    true-or-false: 正《ただ》しい 式《しき》
    missing-number: □に あてはまる 数《かず》
    blank-after-equals: ＝の すぐ 後《あと》の □
    both-sides: 左《ひだり》も 右《みぎ》も 式《しき》
  equation:
    alone: 文字《もじ》だけ
    sum: たし算《ざん》の 式《しき》
    difference: ひき算《ざん》の 式《しき》
    product: かけ算《ざん》の 式《しき》
    quotient: わり算《ざん》の 式《しき》
    taken: ひく 数《かず》が 文字《もじ》
    divisor: わる 数《かず》が 文字《もじ》
    several-steps: 順《じゅん》に もどす
  substitute:
    one-operation: 1回《かい》の 計算《けいさん》
    several-operations: 2回《かい》以上《いじょう》の 計算《けいさん》
    several-letters: 2つ 以上《いじょう》の 文字《もじ》
    repeated-letter: 同《おな》じ 文字《もじ》の くり返《かえ》し
    powers: 累乗《るいじょう》
task_name: {evaluate: 計算の順序, balance: 左と右を等しくする, equation: 文字にあてはまる数, substitute: 文字に数をあてはめる}
level_help:
  starter: 片方がたし算で、もう片方が数
  easy: 左から順に、またはかっこ。両方がたし算。たし算・ひき算の逆算
  medium: かけ算・わり算が先。ひき算のある等式。かけ算・わり算の逆算
  hard: 3回の計算。かけ算のある等式。2段階の逆算。2つの文字
  expert: 4回の計算や二重のかっこ。分配のきまり。かっこの中の文字
option:
  operation: 計算の種類
  max: いちばん大きい数
  numbers: 数の種類
  brackets: かっこ
  powers: 累乗
  true_false: 正しいかどうかを問う
  dots: てんびんとドット
  times_sign: 文字の前の×を書く
  working: 途中の式の行数
choice:
  numbers: {whole: 整数, decimals: 小数, fractions: 分数, mixed: 分数と小数}
message:
  divides_by_zero:
    - "`{value}` は0でわる計算なので、答えがありません"
    - わる数が0にならないように、数を変えてください。
  zero_to_zero:
    - 0の0乗には決まった値がありません
    - もとの数か指数を変えてください。
  too_large:
    - "`{value}` は{limit}けたを超えます"
    - 数か指数を小さくしてください。
  too_long:
    - 数、記号、かっこが合わせて{limit}個を超えています
    - 式を短くするか、2問に分けてください。
  too_deep:
    - かっこが{limit}重を超えています
    - かっこを減らしてください。
  unopened:
    - かっこ `{bracket}` に対応する始めのかっこがありません
    - 始めのかっこを足すか、このかっこを消してください。
  unclosed:
    - かっこ `{bracket}` が閉じられていません
    - 終わりに `{closing}` を足すか、このかっこを消してください。
  odd_character:
    - "`{value}` は式に使えません"
    - "`(3 + 4) * 2 = _` のように、数、+ - * / ^、かっこ、=、`_` で入力してください。"
  no_number:
    - "`{value}` のところに数が足りません"
    - "`3 + 4 = _` のように、記号の両側に数を書いてください。"
  no_sign:
    - "`{value}` の間に記号がありません"
    - "`2 * 3` や `2^3` のように、間に + - * / ^ のどれかを書いてください。"
  doubtful_product:
    - わり算の後の `{value}` は、×が省かれているため2通りに読めます
    - "* を書くか、わる数全体をかっこで囲んでください。"
  odd_exponent:
    - 指数は0から{limit}までの整数1つにします
    - "`2^3` のように入力してください。"
  power_tower:
    - 指数がさらに累乗になっていると、数がすぐに大きくなりすぎます
    - "`9^3` のように0から{limit}までの指数1つにするか、`(2^3)^2` のようにかっこを使ってください。"
  no_equals:
    - 式に等号がありません
    - "`3 + _ = 7` や `3 * x = 12` のように入力してください。"
  many_equals:
    - 等号が多すぎます
    - "`3 + 4 = _ + 2` のように等号は1つにして、1問ずつ入力してください。"
  no_value:
    - 文字 {letter} の値がありません
    - "`3 * {letter} + 2, {letter} = 4` のように値を書いてください。かけ算の記号は * です。"
  odd_values:
    - 文字1つにつき、値を1つ指定します
    - "`2 * a + b, a = 4, b = 1` のように入力してください。"
  not_one_unknown:
    - "`{value}` の空欄や文字は、1か所だけにします"
    - ほかの場所を数にするか、`x + x` を `2 * x` のようにまとめてください。
  unknown_in_power:
    - "`{value}` は、求める数が累乗されているため、ここでは解けません"
    - 空欄や文字を累乗の外に置いてください。
  any_number:
    - "`{value}` にあてはまる数はいくつもあります"
    - 答えが1つになるように、0を変えてください。
  no_number_fits:
    - "`{value}` にあてはまる数はありません"
    - 0になる部分を変えてください。
