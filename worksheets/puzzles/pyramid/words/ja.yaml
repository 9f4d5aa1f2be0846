name: 計算《けいさん》 ピラミッド
summary: となりどうしの 数《かず》を たすと、上《うえ》の 数《かず》に なります。
self_check:
  bank_of_tops: "いちばん 上《うえ》の 数《かず》を 見《み》つけて、線《せん》で 消《け》しましょう。1つ のこります。"
  secret_of_tops: "いちばん 上《うえ》の 数《かず》を 表《ひょう》から さがして、その 文字《もじ》を 番号《ばんごう》の 上《うえ》に 書《か》きましょう。"
rule:
  add: となりどうしを たすと、上《うえ》の 数《かず》に なります。
  multiply: となりどうしを かけると、上《うえ》の 数《かず》に なります。
task:
  fill: あいて いる ますに 数《かず》を 書《か》きましょう。
  mental: ★の 数《かず》だけを、暗算《あんざん》で もとめましょう。
  template: 自分《じぶん》で 問題《もんだい》を 作《つく》りましょう。
task_name: {fill: ますをうめる, mental: 暗算で求める, template: 白紙のピラミッド}
level_help:
  starter: たし算だけ（暗算：覚える数は1つ）
  easy: ひき算は空きますの3分の1まで（暗算：2つ）
  medium: ひき算は3分の2まで（暗算：3つ）
  hard: ひき算が3分の2より多い（暗算：4つ）
  expert: □を使った式が必要（暗算：5つ）
measure:
  subtractions: ひき算《ざん》 {count}
  divisions: わり算《ざん》 {count}
  carries: くり上《あ》がり {count}
  memory: おぼえる 数《かず》 {count}
  unknowns: □の 数《かず》 {count}
option:
  rows: 段の数
  blanks: 空きますの数
  min: いちばん小さい数
  max: いちばん大きい数
  top: いちばん上の数
  bottom: いちばん下の段の数
  addends: 頂上以外の数
  subtractions: ひき算の回数
  carries: くり上がりの回数
  memory: 同時に覚える数
  unknowns: □とおく数
  make_ten: ちょうど10はくり上がりとしない
  operation: 計算
  decimals: 小数点以下のけた数
  fractions: 分数
  negatives: 負の数
choice:
  fractions: {like: 同分母, unlike: 異分母}
message:
  cell: ["上から{row}段目の左から{index}番目", ""]
  value_in: ["{value}（{cell}）", ""]
  level: ["`{first}`", ""]
  levels: ["`{first}`〜`{last}`", ""]
  one_blank:
    - 2段のピラミッドの空きますは1個だけです
    - "`{setting}` を1にするか、段を増やしてください。"
  too_many_blanks:
    - "{rows}段のピラミッドの空きますは{most}個までです"
    - 空きますを{most}個以下にするか、段を増やしてください。
  too_many_subtractions:
    - "{rows}段のピラミッドのひき算は{most}回までです"
    - ひき算の回数を減らすか、段を増やしてください。
  too_much_memory:
    - 同時に{memory}個の数を覚える問題には{rows}段以上が必要です
    - 段と最大の数を増やすか、レベルを下げてください。
  too_many_unknowns:
    - "{rows}段では、□を{unknowns}個使う問題は作れません"
    - 段を増やすか、レベルを下げてください。
  top_too_small:
    - "{rows}段のピラミッドの頂上は{least}以上になり、`{setting}` に合いません"
    - "`{setting}` を大きくするか、段を減らすか、下の数を小さくしてください。"
  addends_too_small:
    - "{rows}段のピラミッドでは、頂上のすぐ下の数が{least}以上になり、`addends` に合いません"
    - "`addends` の範囲を広げるか、段を減らすか、下の数を小さくしてください。"
  level_clash:
    - "レベル{level}の問題は、この設定では作れません：{settings}"
    - どれかの設定をゆるめるか、別のレベルを選んでください。
  negative_bound:
    - 範囲に負の数がありますが、このセクションでは負の数を使いません
    - 範囲を0以上にするか、たし算で `negatives` を有効にしてください。
  whole_products:
    - かけ算のピラミッドで使えるのは正の整数だけです
    - 1以上の整数を使うか、たし算にしてください。
  stepwise_products:
    - かけ算のピラミッドに `expert` のレベルはありません
    - "`hard` までのレベルを選ぶか、たし算にしてください。"
  row_count:
    - ピラミッドは2〜{most}段ですが、{rows}段あります
    - "`20; 9 _; _ 5 _` のように、段の間に `;` か改行を入れてください。"
  ragged:
    - "{row}段目のますは{row}個のはずですが、{found}個あります"
    - 上の段から順に、ますを空白で区切り、空きますには `_` を書いてください。
  too_long:
    - "{cell}の数が長すぎます"
    - 数は{limit}まで、小数は第3位までにしてください。
  one_asked:
    - 答えるますを1つだけ指定できるのは、暗算の問題だけです
    - そのますに `?` を、ほかの空きますに `_` を書いてください。
  filled_template:
    - 白紙のピラミッドに数は入れられません
    - 問題の種類を変えるか、自作の問題を消してください。
  no_blanks:
    - このピラミッドには空きますがありません
    - 子どもがうめるますに `_` を書いてください。
  several_answers:
    - このピラミッドには答えが2つ以上あります
    - たとえば{cell}に、もう1つ数を入れてください。
  no_answer:
    - このピラミッドには答えがありません。{cells}が合いません
    - どれかの数を直すか、空きますにしてください。
  no_answer_of_kind:
    - このピラミッドには、使える数の範囲に答えがありません
    - 数を確かめるか、どれかを空きますにしてください。
  wrong_kind:
    - 使える数の範囲に答えがありません。{cell}が{value}になります
    - 数を変えるか、小数・分数・負の数を有効にしてください。
  needs_trials:
    - 答えは1つですが、順に計算して求めることができません
    - プリントにするには、もう1つ数を入れてください。
