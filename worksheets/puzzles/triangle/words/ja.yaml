name: 計算《けいさん》 三角形《さんかくけい》
summary: となりどうしの 数《かず》を たすと、その 間《あいだ》の 数《かず》に なります。
rule:
  circles:
    add: ○と ○を たすと、間《あいだ》の □に なります。
    multiply: ○と ○を かけると、間《あいだ》の □に なります。
  fields:
    add: 中《なか》の となりどうしを たすと、外《そと》の □に なります。
    multiply: 中《なか》の となりどうしを かけると、外《そと》の □に なります。
hint:
  circles: "ヒント：□の 合計《ごうけい》は、○の 合計《ごうけい》の 2つ分《ぶん》です。"
  fields: "ヒント：外《そと》の 合計《ごうけい》は、中《なか》の 合計《ごうけい》の 2つ分《ぶん》です。"
task:
  fill: あいて いる ところに 数《かず》を 書《か》きましょう。
task_name: {fill: 空らんをうめる}
level_help:
  starter: 中の数が3つともわかっている（たし算だけ）
  easy: 中の数が2つわかっている（ひき算1回、たし算2回）
  medium: 中の数1つと、その両どなりの和がわかっている（ひき算2回）
  hard: 中の数が1つだけわかっていて、ひき算の答えを次のひき算に使う
  expert: 外の数だけがわかっている
measure:
  method:
    adding: たし算《ざん》
    adding-and-subtracting: ひき算《ざん》 1回《かい》
    subtracting-twice: ひき算《ざん》 2回《かい》
    subtraction-chain: つづけて ひく
    half-the-total: 合計《ごうけい》の 半分《はんぶん》
    multiplying: かけ算《ざん》
    multiplying-and-dividing: わり算《ざん》 1回《かい》
    dividing-twice: わり算《ざん》 2回《かい》
    division-chain: つづけて わる
    common-factors: どちらも わりきれる 数《かず》
explain:
  circles:
    total: 3つの □を たします。
    half: どの ○も 2回《かい》ずつ たしたので、○の 合計《ごうけい》は その 半分《はんぶん》です。
    opposite: □を ひくと、むかいの ○が わかります。
  fields:
    total: 外《そと》の 3つの 数《かず》を たします。
    half: 中《なか》の 数《かず》を 2回《かい》ずつ たしたので、中《なか》の 合計《ごうけい》は その 半分《はんぶん》です。
    opposite: 外《そと》の 数《かず》を ひくと、むかいの 数《かず》が わかります。
  factors: "{left}も {right}も わりきれる 数《かず》を、上《うえ》に 入《い》れて ためします。合《あ》うのは {top}だけです。"
option:
  min: いちばん小さい数
  max: いちばん大きい数
  inner: 中の数
  operation: 計算
  decimals: 小数点以下のけた数
  negatives: 負の数
  shape: 形
choice:
  shape: {fields: 3つの部屋, circles: ○と□}
message:
  cell_0: [中の上の数, ""]
  cell_1: [中の左の数, ""]
  cell_2: [中の右の数, ""]
  cell_3: [外の左の数, ""]
  cell_4: [外の右の数, ""]
  cell_5: [外の下の数, ""]
  misshapen:
    - 計算三角形は、中の数3つ、`;`、外の数3つの順に書きます
    - "`3 _ _; 8 _ 12` のように、中は上・左・右、外は左・右・下の順にし、空らんには `_` を書いてください。"
  too_long:
    - "{cell}が長すぎます"
    - 数は{limit}まで、小数は第3位までにしてください。
  fraction:
    - "{cell}が分数です。計算三角形では分数を使えません"
    - 整数か小数にしてください。
  whole_products:
    - かけ算の計算三角形で使えるのは正の整数だけです
    - 1以上の整数を使うか、たし算にしてください。
  negative_bound:
    - 範囲に負の数がありますが、このセクションでは負の数を使いません
    - 範囲を0以上にするか、`negatives` を有効にしてください。
  no_negatives:
    - "`negatives` が有効ですが、範囲に負の数がありません"
    - "`min` か `inner` を小さくするか、`negatives` を消してください。"
  max_too_small:
    - 中の数が{inner}以上だと外の数は{outer}以上になり、`max` に合いません
    - "`max` を大きくするか、`min` か `inner` を小さくしてください。"
  no_blanks:
    - この計算三角形には空らんがありません
    - 子どもがうめるところに `_` を書いてください。
  several_answers:
    - この計算三角形には答えが2つ以上あります
    - "{cell}など、わかっている数を増やしてください。"
  needs_trials:
    - 答えは1つですが、順に計算して求めることができません
    - プリントにするには、{cell}も入れてください。
  no_answer:
    - この計算三角形には答えがありません。{cell}は{value}ですが、両どなりから計算すると{made}になります
    - どれかの数を直すか、空らんにしてください。
  not_whole:
    - 整数の答えがありません。{cell}が{value}になります
    - "外の3つの数の合計を偶数にするか、`decimals: 1` を指定してください。"
  more_places:
    - このけた数の小数には答えがありません。{cell}が{value}になります
    - 外の数のどれかの最後のけたを1だけ変えるか、`decimals` を大きくしてください。
  below_zero:
    - 0以上の答えがありません。{cell}が{value}になります
    - 数を変えるか、`negatives` を有効にしてください。
  no_factors:
    - このかけ算の計算三角形には整数の答えがありません
    - 外の数が、中の2つの数の積になっているか確かめてください。
skill:
  adding: "たし算"
  adding-and-subtracting: "1回逆に計算する"
  subtracting-twice: "2回逆に計算する"
  subtraction-chain: "続けて逆に計算する"
  half-the-total: "外の数だけから求める"
