name: 計算《けいさん》 ドリル
summary: たし算《ざん》、ひき算《ざん》、かけ算《ざん》、わり算《ざん》の 練習《れんしゅう》です。
task:
  missing: □に あてはまる 数《かず》を 書《か》きましょう。
  missing_on_rule: あてはまる 数《かず》を 書《か》きましょう。
  calculate: 計算《けいさん》を しましょう。
  each_blank: 計算《けいさん》を して、あいて いる ところに 数《かず》を 書《か》きましょう。
  column: 筆算《ひっさん》で しましょう。
  long_division: わり算《ざん》を 筆算《ひっさん》で しましょう。
  short_division: とちゅうの あまりを 小《ちい》さく 書《か》いて、計算《けいさん》しましょう。
  some_right: 正《ただ》しい 計算《けいさん》も あります。
  mistake: 「正《ただ》しい」か 「まちがい」を ○で かこみましょう。まちがいは 1問《もん》に 1つだけです。見《み》つけて なおしましょう。
  maybe_right: 正《ただ》しい 計算《けいさん》も あるかも しれません。
  say_why: わけも 線《せん》の 上《うえ》に 書《か》きましょう。
title:
  mistake: まちがいを 見《み》つけよう
  plain:
    add: たし算《ざん》
    subtract: ひき算《ざん》
    multiply: かけ算《ざん》
    divide: わり算《ざん》
    add_subtract: たし算《ざん》と ひき算《ざん》
    multiply_divide: かけ算《ざん》と わり算《ざん》
    mixed: いろいろな 計算《けいさん》
  column:
    add: たし算《ざん》の 筆算《ひっさん》
    subtract: ひき算《ざん》の 筆算《ひっさん》
    multiply: かけ算《ざん》の 筆算《ひっさん》
    divide: わり算《ざん》の 筆算《ひっさん》
    add_subtract: たし算《ざん》と ひき算《ざん》の 筆算《ひっさん》
    multiply_divide: かけ算《ざん》と わり算《ざん》の 筆算《ひっさん》
    mixed: いろいろな 筆算《ひっさん》
  fractions:
    add: 分数《ぶんすう》の たし算《ざん》
    subtract: 分数《ぶんすう》の ひき算《ざん》
    multiply: 分数《ぶんすう》の かけ算《ざん》
    divide: 分数《ぶんすう》の わり算《ざん》
    add_subtract: 分数《ぶんすう》の たし算《ざん》と ひき算《ざん》
    multiply_divide: 分数《ぶんすう》の かけ算《ざん》と わり算《ざん》
    mixed: 分数《ぶんすう》の 計算《けいさん》
  decimals:
    add: 小数《しょうすう》の たし算《ざん》
    subtract: 小数《しょうすう》の ひき算《ざん》
    multiply: 小数《しょうすう》の かけ算《ざん》
    divide: 小数《しょうすう》の わり算《ざん》
    add_subtract: 小数《しょうすう》の たし算《ざん》と ひき算《ざん》
    multiply_divide: 小数《しょうすう》の かけ算《ざん》と わり算《ざん》
    mixed: 小数《しょうすう》の 計算《けいさん》
  negatives: 負《ふ》の 数《かず》の 計算《けいさん》
  table: "かけ算《ざん》 {table}の だん"
  tables: かけ算《ざん》 九九《くく》
  bonds: あわせて {total}
  missing: あてはまる 数《かず》
  short_division: わり算《ざん》の 筆算《ひっさん》
  remainders: あまりの ある わり算《ざん》
grid:
  add: 上《うえ》の 数《かず》と 左《ひだり》の 数《かず》を たしましょう。
  subtract: 上《うえ》の 数《かず》から 左《ひだり》の 数《かず》を ひきましょう。
  multiply: 上《うえ》の 数《かず》に 左《ひだり》の 数《かず》を かけましょう。
  divide: 上《うえ》の 数《かず》を 左《ひだり》の 数《かず》で わりましょう。
  mixed: かどの しるしを 見《み》て、上《うえ》の 数《かず》、左《ひだり》の 数《かず》の じゅんに 計算《けいさん》しましょう。
remainder: あまり
or: または
zero_remainder: わりきれる ときは、あまりに 0と 書《か》きましょう。
until_exact: わりきれるまで 計算《けいさん》しましょう。
whole_quotient: 商《しょう》は 一《いち》の 位《くらい》まで 求《もと》めて、あまりも 出《だ》しましょう。
remainder_or_exact: あまりの らんが ある ものは、商《しょう》を 一《いち》の 位《くらい》まで 求《もと》めて あまりも 出《だ》しましょう。ほかは わりきりましょう。
round_to:
  places_0: 商《しょう》は 四捨五入《ししゃごにゅう》して、一《いち》の 位《くらい》までの がい数《すう》で 求《もと》めましょう。
  places_1: 商《しょう》は 四捨五入《ししゃごにゅう》して、小数《しょうすう》第一位《だいいちい》までの がい数《すう》で 求《もと》めましょう。
  places_2: 商《しょう》は 四捨五入《ししゃごにゅう》して、小数《しょうすう》第二位《だいにい》までの がい数《すう》で 求《もと》めましょう。
  places_3: 商《しょう》は 四捨五入《ししゃごにゅう》して、小数《しょうすう》第三位《だいさんい》までの がい数《すう》で 求《もと》めましょう。
verdict: {right: 正《ただ》しい, wrong: まちがい}
mended: "{result}：{error}"
column:
  -3: 小数《しょうすう》第《だい》3位《い》
  -2: 小数《しょうすう》第《だい》2位《い》
  -1: 小数《しょうすう》第《だい》1位《い》
  0: 一《いち》の 位《くらい》
  1: 十《じゅう》の 位《くらい》
  2: 百《ひゃく》の 位《くらい》
  3: 千《せん》の 位《くらい》
  4: 一万《いちまん》の 位《くらい》
  5: 十万《じゅうまん》の 位《くらい》
slip:
  forgot-carry: くり上《あ》がりを わすれて いる。
  carry-written-down: くり上《あ》げずに そのまま 書《か》いて いる。
  wrong-digit-carried: くり上《あ》げる 数字《すうじ》が ぎゃく。
  forgot-ten: 10の まとまりを わすれて いる。
  smaller-from-larger: くり下《さ》げずに、ぎゃくに ひいて いる。
  zero-minus-digit: 0から ひけないのに 0に して いる。
  not-reduced: くり下《さ》げた 1を ひいて いない。
  across-zero: 0の 左《ひだり》の 位《くらい》を へらして いない。
  zero-not-nine: くり下《さ》げた 0を 9に して いない。
  not-lined-up: 位《くらい》が そろって いない。
  points-not-lined-up: 小数点《しょうすうてん》が そろって いない。
  miscounted: 1つ 数《かぞ》えまちがえて いる。
  added: たし算《ざん》を して いる。
  subtracted: ひき算《ざん》を して いる。
  wrong-sign: 答《こた》えの 符号《ふごう》が ぎゃく。
  neighbouring-fact: となりの 九九《くく》と まちがえて いる。
  times-zero: 0の かけ算《ざん》を 0に して いない。
  carry-added-first: くり上《あ》がりを たしてから かけて いる。
  not-multiplied: 上《うえ》の 位《くらい》に かけて いない。
  not-shifted: かけた 答《こた》えを 左《ひだり》に ずらして いない。
  zero-dropped: 答《こた》えの 0が 1つ たりない。
  point-misplaced: 小数点《しょうすうてん》の 位置《いち》が ちがう。
  point-left-out: 小数点《しょうすうてん》を うって いない。
  remainder-too-large: あまりが まだ われる。
  quotient-too-large: 商《しょう》が 1 大《おお》きすぎる。
  zero-left-out: 商《しょう》に 0を 書《か》いて いない。
  not-passed-on: とちゅうの あまりを わすれて いる。
  point-not-moved: わられる数《かず》の 小数点《しょうすうてん》を うつして いない。
  remainder-point: あまりに 小数点《しょうすうてん》が ない。
  not-rounded-up: 切《き》り上《あ》げずに 切《き》りすてて いる。
  denominators-added: 分母《ぶんぼ》どうしも たして いる。
  denominators-subtracted: 分母《ぶんぼ》どうしも ひいて いる。
  numerators-not-changed: 通分《つうぶん》で 分子《ぶんし》を 変《か》えて いない。
  smaller-fraction-from-larger: 分数《ぶんすう》の 部分《ぶぶん》を ぎゃくに ひいて いる。
  whole-not-reduced: くり下《さ》げた 1を 整数《せいすう》から ひいて いない。
  denominator-dropped: 分母《ぶんぼ》を 書《か》いて いない。
  denominator-kept: 分母《ぶんぼ》どうしを かけて いない。
  both-terms-multiplied: 分母《ぶんぼ》にも 整数《せいすう》を かけて いる。
  only-whole-part: 整数《せいすう》の 部分《ぶぶん》だけに かけて いる。
  parts-multiplied-apart: 仮分数《かぶんすう》に なおさずに かけて いる。
  inverted: かけ算《ざん》なのに 逆数《ぎゃくすう》に して いる。
  not-inverted: わる数《かず》を 逆数《ぎゃくすう》に して いない。
  wrong-one-inverted: わられる数《かず》を 逆数《ぎゃくすう》に して いる。
task_name: {calculate: 計算する, mistake: まちがいを見つける}
level_help:
  starter: くり上がり・くり下がりなし。2・5・10の段
  easy: くり上がり・くり下がりが1回。そのほかの段
  medium: くり上がり・くり下がりが2回以上。2けた以上×1けた。あまりのある九九のわり算
  hard: 波及するくり上がり。0をまたぐくり下がり。2けた以上どうしのかけ算。九九をこえるわり算
  expert: 式の中の□を求める
measure:
  carries: くり上《あ》がり {count}回《かい》
  borrows: くり下《さ》がり {count}回《かい》
  both: くり上《あ》がり・下《さ》がり {count}回《かい》
option:
  operation: 計算の種類
  form: 形式
  left: 前の数
  right: 後の数
  result: 答え
  max: いちばん大きい数
  tables: 九九の段
  terms: 式の中の数の個数
  carries: くり上がり・くり下がりの回数
  multiple_of: 何の倍数にするか
  doubles: 同じ数どうしも出す
  make_ten: ちょうど10はくり上がりとしない
  remainder: あまり
  short_division: わり算の途中の式を省く
  round_to: 商を四捨五入する位
  carry_position: くり上がりを書く場所
  subtraction_method: ひき算の筆算のしかた
  blank: 求める数
  decimals: 小数点以下のけた数
  fractions: 分数
  denominators: 分母
  reduce: 約分させる
  working: 途中の式の行数
  negatives: 負の数
  across: 横のますの数
  down: 縦のますの数
choice:
  form: {line: 横の式, stack: たての式, column: 筆算, grid: ます計算}
  remainder: {none: なし, some: あり, mixed: まぜる}
  blank: {result: 答え, left: 前の数, right: 後の数, operand: 前か後の数, any: どれでも}
  carry_position: {above: 数の上, below: 答えの下}
  subtraction_method: {regroup: くり下げる, add-on: ひく数にたす}
  fractions: {like: 同分母, unlike: 異分母}
message:
  clash:
    - "`{setting}` と `{other}` は同時に使えません"
    - "どちらかを外すか、別々のセクションに分けてください。"
  wrong_form:
    - "いま選んでいる `form` では `{setting}` を使えません"
    - "`form` を変えるか、`{setting}` を外してください。"
  three_terms:
    - "`terms` を3や4にできるのは、たし算とひき算だけです"
    - "2にするか、`operation` を変えてください。"
  tables_need_operation:
    - "`tables` は、かけ算とわり算だけの設定です"
    - "`operation` にどちらかを加えるか、`tables` を外してください。"
  needs_division:
    - "`{setting}` は、わり算だけの設定です"
    - "`operation` にわり算を加えるか、`{setting}` を外してください。"
  above_max:
    - "`{setting}` は{least}以上ですが、`max` は{most}です"
    - "`{setting}` を小さくするか、`max` を大きくしてください。"
  beyond_grade:
    - "このレベルには、{grade}年生で習う範囲より大きい数が必要です"
    - "レベルを下げるか、学年を上げるか、`max` で大きい数を使えるようにしてください。"
  beyond_grade_tables:
    - "このレベルは九九の範囲をこえるため、{grade}年生向けには作れません"
    - "レベルを下げるか、学年を上げるか、`left` と `right` で数を指定してください。"
  beyond_tables:
    - "このレベルは、`tables` で選んだ九九の範囲をこえます"
    - "レベルを下げるか、`tables` を外すか、もう一方の数を `right`（わり算では `result`）で指定してください。"
  always_negative:
    - "`left`（{left}）から `right`（{right}）をひくと、必ず0より小さくなります"
    - "`left` を大きくするか、`right` を小さくするか、`negatives` を有効にしてください。"
  divides_by_zero:
    - 0でわることはできません
    - わる数を0以外にしてください。
  wrong_bound:
    - "`{setting}` に{value}が含まれていますが、`{other}` の設定では使えません"
    - 範囲を変えるか、`{other}` を外してください。
  too_many_places:
    - "`{setting}` の小数点以下が{most}けたをこえています"
    - 小数点以下を{most}けたまでにしてください。
  expert_needs_blank:
    - "発展は式の中の□を求める問題なので、いま選んでいる `{setting}` では作れません"
    - "レベルを「むずかしい」までにするか、`{setting}` を変えてください。"
  blank_is_expert:
    - "式の中の□を求める問題のレベルは、いつも「発展」です"
    - "レベルを外して `carries`、`tables`、`max` で難しさを調整するか、`blank` を外してください。"
  not_in_columns:
    - "筆算では分数と負の数は使えず、3つ以上の数の計算はたし算だけです"
    - "`form` を横の式に変えてください。"
  not_in_a_stack:
    - "たての式では分数やがい数は使えず、答えは最後に書きます"
    - "`form` を横の式に変えてください。"
  several_drills:
    - "1つの問題の中に、式がいくつも書かれています"
    - "式ごとにリストの別の項目にしてください。ブラウザでは、式と式の間に空行を入れます。"
  unreadable:
    - "`{value}` を式として読めません"
    - "`7 + _ = 12`、`6 * 7 = _`、`17 / 5 = _ あまり _` のように書いてください。"
  equal_fractions:
    - '計算ドリルでは `{value}` を2つの分数として印刷できません'
    - '`fraction` のセクションに入れてください。わり算なら `/` の前後に空白を入れてください。'
  only_on_a_line:
    - 'この式は、入力したままの形では筆算にできません'
    - '答えを最後に書いて小数の終わりの0を消すか、`form` を横の式にしてください。'
  remainder_first:
    - 'あまりのあるわり算は、答えを最後に書きます'
    - '`17 / 5 = _ R _` のように入力してください。'
  term_count:
    - 式の中の数は2つ（たし算とひき算では4つまで）です
    - "`7 + _ = 12` や `9 - 4 + 2 = _` のように書いてください。"
  odd_grid:
    - ます計算には、記号1つと、上と左にそれぞれ1〜{most}個の数（分数以外）が必要です
    - "`+ 1 2 3; 4; 5` のように、記号、上の数、左の数の順に書いてください。"
  odd_remainder:
    - あまりを使えるのは分数や負の数がなく、商が整数のわり算だけです
    - あまりを外すか、数を変えてください。
  odd_rounding:
    - 四捨五入できるのは、分数や負の数のないわり算の、最後に書く商だけです
    - "`7.3 / 3 = _` のように書くか、`round_to` を外してください。"
  two_notations:
    - 1つの式に小数と分数がまざっています
    - どちらかにそろえてください。わり算の `/` は前後に空白を入れます。
  too_long:
    - この式には長すぎる数があります
    - 数は{limit}まで、小数点以下は{places}けたまでにしてください。
  no_blank:
    - この式には空らんがありません
    - 求めさせたい数を `_` にしてください。
  one_blank:
    - この式は空らんが多すぎます
    - 空らんは1つだけ、または商とあまりだけにしてください。
  any_number:
    - 0があるため、あてはまる数が1つに決まりません
    - 0をほかの数にするか、空らんの場所を変えてください。
  no_answer:
    - "この式には答えがありません"
    - "数と記号を確かめてください。"
  untrue:
    - "この式は、等号の左と右が等しくありません"
    - "数を確かめて、求めさせたい数を `_` にしてください。"
  large_remainder:
    - "この式は、あまりが大きすぎます"
    - "あまりは、わる数より小さくしてください。"
  wrong_kind:
    - この式で使っている種類の数では答えがありません（{value}が必要です）
    - 数を変えるか、`decimals`、`fractions`、`negatives` でその数を使えるようにしてください。
  leaves_remainder:
    - このわり算の商は整数になりません（{value}）
    - あまりを出すなら最後を `= _ あまり _` にするか、`decimals` か `fractions` を指定してください。
  mistake_in_grid:
    - "ます計算は、まちがいさがしにできません"
    - "`form` を変えるか、`task` を外してください。"
  no_room_for_mistake:
    - "この設定で作れる計算には、子どもがよくするまちがいを入れられません"
    - "数の範囲（`left`、`right`、`result`、`max`）を広げるか、レベルや `operation` を変えるか、`task` を外してください。"
  unfinished:
    - "まちがいさがしには、空らんがなく、答えが最後にある式を使います"
    - "`52 - 38 = 26` や `17 / 5 = 2 あまり 7` のように、子どもの答えまで書いてください。"
  unusual_mistake:
    - "よくあるまちがい1つではこの答えにならないため、途中の計算やまちがいの説明を印刷できません"
    - "正しい答え（{right}）か、よくある誤答（{wrong}）を書いてください。"
  no_usual_mistake:
    - "この答えはまちがっていますが、この計算にあてはまる、よくあるまちがいがありません"
    - "正しい答え（{right}）を書くか、数を変えてください。"
skill:
  grid: "ます計算"
  three-terms: "3つの数"
  four-terms: "4つの数"
  missing-addend: "たす数・たされる数を求める"
  missing-minuend: "ひかれる数を求める"
  missing-subtrahend: "ひく数を求める"
  missing-factor: "かける数・かけられる数を求める"
  missing-dividend: "わられる数を求める"
  missing-divisor: "わる数を求める"
  negatives: "負の数"
  rounded-quotient: "商をがい数で求める"
  decimal-remainder: "あまりのある小数"
  within-n: "{count}より小さい数"
  bonds-of-n: "{count}の合成・分解"
  bridge-ten: "10をまたぐ計算"
  no-carry: "くり上がりなし"
  one-carry: "くり上がり1回"
  several-carries: "くり上がり2回以上"
  carry-causes-carry: "くり上がりが続く"
  no-borrow: "くり下がりなし"
  one-borrow: "くり下がり1回"
  several-borrows: "くり下がり2回以上"
  borrow-across-zero: "空位のあるくり下がり"
  "n": "{count}の段"
  by-long-number: "2けた以上の数で"
  by-one-digit-carrying: "1けたの数で（くり上がりあり）"
  by-one-digit: "1けたの数で"
  remainder: "あまりあり"
  zero-in-quotient: "商に0がたつ"
  decimals: "小数"
  decimals-unequal-places: "けた数のちがう小数"
  by-decimal: "小数で"
  decimal-by-whole: "小数と整数"
  fractions-across-a-whole: "くり上がり・くり下がりのある分数"
  like-fractions: "同分母の分数"
  unlike-fractions: "異分母の分数"
  like-mixed-numbers: "同分母の帯分数"
  unlike-mixed-numbers: "異分母の帯分数"
  mixed-numbers: "帯分数"
  fraction-and-whole: "分数と整数"
  fractions: "分数"
