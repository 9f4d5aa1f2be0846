name: 魔方陣《まほうじん》
summary: たて・横《よこ》・ななめの 合計《ごうけい》が、どれも 同《おな》じに なります。
rule: たて・横《よこ》・ななめの 合計《ごうけい》を 同《おな》じに します。
rule_if_mended: たて・横《よこ》・ななめの 合計《ごうけい》は 同《おな》じに なる はずです。
centre_rule: 9ますの ヒント|合計《ごうけい》は|まん中《なか》の 3倍《ばい》
task:
  fill: あいて いる ますに 数《かず》を 書《か》きましょう。
  arrange: 数《かず》を 1回《かい》ずつ 入《い》れて、8とおりの うち 1つを 作《つく》りましょう。
  mistake: まちがいが 1つずつ あります。線《せん》で 消《け》して、正《ただ》しい 数《かず》を 書《か》きましょう。
task_name: {fill: ますをうめる, arrange: 9つの数をならべる, mistake: まちがいさがし}
mended: 正《ただ》しい 数《かず》
error:
  swap: 数字《すうじ》が ぎゃく
  over: "{by} 大《おお》きい"
  under: "{by} 小《ちい》さい"
total: 合計《ごうけい》
once_each: どれも 1回《かい》ずつ
all_eight: 答《こた》えは この 8とおり
comma: ", "
picture: {rows: 横《よこ》, columns: たて, diagonals: ななめ}
line:
  row: 横《よこ》{number}
  column: たて{number}
  falling: ななめ↘
  rising: ななめ↙
step:
  numbers: 使《つか》う 数《かず》：{numbers}
  total: 合計《ごうけい》：{total}
  line: "{line}：{sum}"
  full_line: "{line}から 合計《ごうけい》：{sum}"
  number_sum: 全部《ぜんぶ》 たす：{sum}
  share: 1列《れつ》の 合計《ごうけい》：{sum}
  centre: まん中《なか》：{sum}
  from_centre: まん中《なか》から 合計《ごうけい》：{sum}
  opposite: まん中《なか》は、むかいあう 2つを たした 半分《はんぶん》：{sum}
  corner: かどは、遠《とお》い へんの 2つを たした 半分《はんぶん》：{sum}
  crossing: "{line}と {other}は、かさなる ますを のぞいても 同《おな》じ：{sum}"
  pairs: のこりの 数《かず》では {pairs}。
  fails: "{guess}だと、{line}が {total}に ならない。"
  fails_later: "{guess}で つづけると、{line}が {total}に ならない。"
  so: だから {first}、{second}。
  search: 数《かず》を じゅんに ためすと、さいごまで できるのは {sum}だけ。
  edge: "{least}を 使《つか》う 列《れつ》は {first}と {second}だけ。かどは 3列《れつ》に 入《はい》るので、{least}は かどでは ない。"
  beside: その となりは {first}と {second}。
  most: ほとんどの 列《れつ》は 合計《ごうけい》が {total}。
  miss: "{lines}は {sum}で、{total}に ならない。"
  cross: かさなる ますは {wrong}。
  mend: 正《ただ》しくは {sum}
level_help:
  starter: 合計を示す。空きますは少なく、1列に1つずつ
  easy: 合計を示す。空きますは多めで、1列ずつ解ける
  medium: 合計を示さない。そろった列から求める
  hard: 使う数から合計を求める。または3×3で中央の数のきまりを使う
  expert: 4×4以上。空きますが2つの列で、使う数を試す
measure:
  technique:
    line: 1列《れつ》ずつ
    full_line: そろった 列《れつ》から 合計《ごうけい》
    number_sum: 使《つか》う 数《かず》から 合計《ごうけい》
    centre: まん中《なか》の きまり
    opposite: むかいあう ます
    crossing: かさなる 列《れつ》
    corner: かどの きまり
    trial: 組《くみ》を ためす
    search: じゅんに ためす
  failing: 合《あ》わない 列《れつ》 {count}
option:
  size: 1辺のますの数
  numbers: 使う数
  start: 数の並びの最初の数
  step: 数の並びの間隔
  total: 1列の合計
  min: いちばん小さい数
  max: いちばん大きい数
  blanks: 空きますの数
  tell: 問題に示すもの
  decimals: 小数点以下のけた数
  negatives: 負の数
choice:
  tell: {total: 合計, numbers: 使う数, both: 両方, neither: なし}
message:
  cell: ["上から{row}行目の左から{column}番目", ""]
  row: ["上から{number}行目", ""]
  column: ["左から{number}列目", ""]
  falling: [左上からのななめ, ""]
  rising: [右上からのななめ, ""]
  level: ["`{first}`", ""]
  levels: ["`{first}`〜`{last}`", ""]
  any_count: ["{some}または{last}", ""]
  not_decimal:
    - 魔方陣に{value}は使えません
    - ±{limit}までの整数か、小数第3位までの小数にしてください。
  zero_step:
    - 数の間隔は0より大きくする必要があります
    - 1、5、0.1などにしてください。
  number_count:
    - 異なる数が{found}個ありますが、必要なのは{needed}個です
    - "`1-9` のように、ますの数だけ指定してください。数の大きさを制限するには `max` を使います。"
  uneven_run:
    - この間隔では{numbers}の最後の数になりません
    - 間隔か最後の数を変えてください。
  more_places:
    - 小数第{places}位までの数があり、小数点以下のけた数の設定を超えています
    - けた数を増やすか、その設定を消してください。
  negative_bound:
    - 負の数がありますが、`negatives` が無効です
    - 数を0以上にするか、`negatives` を有効にしてください。
  past_limit:
    - 使う数とその合計{total}が、`{setting}` に合いません
    - "`{setting}` を消すか、使う数を変えてください。"
  no_run:
    - 最初の数、間隔、合計、数の範囲をすべて満たす数の並びはありません
    - どれかの設定を消してください。合計は「並びの中央の値×1辺のますの数」になります。
  one_value:
    - 入力した魔方陣では、`{setting}` に範囲やリストは使えません
    - 数を1つだけ指定するか、設定を消してください。
  uneven_sum:
    - 数の総和{sum}は、{size}行に等しく分けられません
    - どれかの数を変えるか、`1-9` のような連続した数にしてください。
  other_total:
    - この数を使うと、1列の合計は{total}になります
    - 合計を{total}にするか、合計の設定を消してください。
  no_square:
    - この数では魔方陣を作れません
    - "`2-10` や `[5, 10, 15, …]` のような等間隔の数にしてください。"
  none_found:
    - 長く探しましたが、この数の魔方陣は見つかりませんでした
    - 等間隔の数にするか、自作の問題として入力してください。
  not_arrange:
    - "`arrange` は、空の3×3と9つの数で出す問題です"
    - 3×3で使う数を指定してますを全部空けるか、`fill` を選んでください。
  small_expert:
    - 3×3の魔方陣に `expert` のレベルはありません
    - 4×4か5×5にするか、`hard` までのレベルを選んでください。
  tell_clash:
    - "この `tell` の設定では、レベル{level}の{size}×{size}の問題を作れません"
    - "`tell` の設定を消すか、別のレベルを選んでください。"
  blank_count:
    - レベル{level}の{size}×{size}では、空きますは{fewest}〜{most}個です
    - 空きますの数、大きさ、レベルのどれかを変えてください。
  total_too_small:
    - "{min}以上の数で作る{size}×{size}の合計は{least}以上になり、`{setting}` に合いません"
    - "`{setting}` を大きくするか、`min` か大きさを下げてください。`total` がないときは、`max` は合計にも適用されます。"
  not_thirds:
    - 3×3の合計は中央の数の3倍ですが、この合計は3で割り切れません
    - 3の倍数にするか、4×4以上にしてください。
  too_narrow:
    - "{min}から{max}までの異なる数では、この合計の{size}×{size}は作れません"
    - 数の範囲を広げるか、合計を変えてください。
  row_count:
    - 魔方陣は3〜5行ですが、{rows}行あります
    - "`8 1 6; _ 5 _; _ _ _` のように、行の間に `;` か改行を入れてください。"
  ragged:
    - "{row}行目のますは{size}個のはずですが、{found}個あります"
    - ますを空白で区切り、空きますには `_` を書いてください。
  no_blanks:
    - この魔方陣には空きますがありません
    - 子どもがうめるますに `_` を書いてください。
  not_listed:
    - 答えがありません。{value}が2回使われているか、使う数に含まれていません
    - そのますか、使う数を直してください。
  line_clash:
    - 答えがありません。{line}の合計が{total}ではなく{sum}になります
    - どれかの数を直すか、空きますにしてください。
  no_answer:
    - 答えがありません。すべての列の合計を同じにできません
    - どれかの数を直すか、空きますにしてください。
  no_arrangement:
    - 指定された数では、この魔方陣を完成できません
    - どれかの数を直すか、空きますにしてください。
  no_answer_of_kind:
    - 使える数の範囲に答えがありません
    - 数を変えるか、小数や負の数を有効にしてください。
  wrong_kind:
    - 使える数の範囲に答えがありません。{cell}が{value}になります
    - 数を変えるか、小数や負の数を有効にしてください。
  several_answers:
    - この魔方陣には答えが2つ以上あります
    - たとえば{cell}にもう1つ数を入れるか、合計や使う数を指定してください。
  rests_on_kind:
    - 答えが1つになるのは負の数を使わない場合だけですが、その条件は問題に書かれません
    - もう1つ数を入れるか、使う数を指定してください。
  too_open:
    - 長く探しましたが、答えがいくつあるか確かめられませんでした
    - 数をもう少し入れてください。
  mistake_listed:
    - まちがいさがしでは、答えがわかってしまうので、使う数を示せません
    - "`tell` を `total` か `neither` にするか、消してください。"
  mistake_blank:
    - まちがいさがしの魔方陣に空きますは作れません
    - "`8 1 6; 3 5 7; 4 9 3` のように、1つだけまちがえて、すべての数を書いてください。"
  no_mistake:
    - この魔方陣にはまちがいがありません
    - どれか1つの数を変えてください。
  no_mend:
    - この魔方陣は、1つのますを変えただけでは直りません
    - 合計の合った魔方陣から、1つのますだけを変えてください。
skill:
  line: "1列ずつうめる"
  full-line: "そろった列から和を求める"
  number-sum: "数の合計から和を求める"
  centre: "真ん中の数を使う"
  opposite: "向かい合う数を使う"
  crossing: "交わる列を使う"
  corner: "角の数を使う"
  trial: "ためして見つける"
  search: "何度もためす"
  total-found: "和を自分で求める"
  total-told: "和が分かっている"
