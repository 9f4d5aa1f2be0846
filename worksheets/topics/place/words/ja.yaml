name: 数《かず》の しくみ
summary: ブロック、位の大きさ、数の合成と分解、漢数字、10倍・10分の1、ローマ数字を練習します。
title:
  blocks: 数《かず》の あらわしかた
  digit: 位《くらい》と 数字《すうじ》
  expand: 数《かず》の しくみ
  words: 数《かず》の 読《よ》み書《か》き
  scale: 10、100、1000の 計算《けいさん》
  roman: ローマ数字《すうじ》
task:
  blocks: ブロックの 数《かず》を 数字《すうじ》で 書《か》きましょう。
  digit: 線《せん》を ひいた 数字《すうじ》は、いくつを あらわして いますか。
  expand:
    read: あわせた 数《かず》を 書《か》きましょう。
    write: 位《くらい》ごとに 分《わ》けて、たし算《ざん》の 式《しき》に あらわしましょう。
    both: 数《かず》は 位《くらい》ごとに 分《わ》けて、たし算《ざん》で 書《か》きましょう。たし算《ざん》は 答《こた》えを 書《か》きましょう。
  words:
    read: 数字《すうじ》で 書《か》きましょう。
    write: 読《よ》み方《かた》を {script}で 書《か》きましょう。
    both: 数字《すうじ》は {script}に、{script}は 数字《すうじ》に なおしましょう。
  scale: □に あてはまる 数《かず》を 書《か》きましょう。
  roman:
    read: ローマ数字《すうじ》を、ふつうの 数字《すうじ》で 書《か》きましょう。
    write: ローマ数字《すうじ》で 書《か》きましょう。
    both: ふつうの 数字《すうじ》や ローマ数字《すうじ》に なおしましょう。
script: {first: ひらがな, later: 漢字《かんじ》, zero: 0は「れい」と 書《か》きます。}
comma: 、
product: "{unit} {times} {count}"
block: {"0": 1が, "1": 10が, "2": 100が, "3": 1000が, counter: こ}
count: {"0": "1が {count}こ", "1": "10が {count}こ", "2": "100が {count}こ", "3": "1000が {count}こ"}
place:
  "-3": 小数《しょうすう》第三位《だいさんい》
  "-2": 小数《しょうすう》第二位《だいにい》
  "-1": 小数《しょうすう》第一位《だいいちい》
  "0": 一《いち》の 位《くらい》
  "1": 十《じゅう》の 位《くらい》
  "2": 百《ひゃく》の 位《くらい》
  "3": 千《せん》の 位《くらい》
  "4": 一万《いちまん》の 位《くらい》
  "5": 十万《じゅうまん》の 位《くらい》
  "6": 百万《ひゃくまん》の 位《くらい》
  "7": 千万《せんまん》の 位《くらい》
  "8": 一億《いちおく》の 位《くらい》
  "9": 十億《じゅうおく》の 位《くらい》
  "10": 百億《ひゃくおく》の 位《くらい》
  "11": 千億《せんおく》の 位《くらい》
  "12": 一兆《いっちょう》の 位《くらい》
  "13": 十兆《じゅっちょう》の 位《くらい》
  "14": 百兆《ひゃくちょう》の 位《くらい》
head:
  "-3": "0.001"
  "-2": "0.01"
  "-1": "0.1"
  "0": 一《いち》
  "1": 十《じゅう》
  "2": 百《ひゃく》
  "3": 千《せん》
  "4": "一《いち》\n万《まん》"
  "5": "十《じゅう》\n万《まん》"
  "6": "百《ひゃく》\n万《まん》"
  "7": "千《せん》\n万《まん》"
  "8": "一《いち》\n億《おく》"
  "9": "十《じゅう》\n億《おく》"
  "10": "百《ひゃく》\n億《おく》"
  "11": "千《せん》\n億《おく》"
  "12": "一《いっ》\n兆《ちょう》"
  "13": "十《じゅっ》\n兆《ちょう》"
  "14": "百《ひゃく》\n兆《ちょう》"
# en.yaml explains these. The forms of 百 and 千 keep their readings right in grade 1.
spell:
  small: "れい|一《いち》|二《に》|三《さん》|四《よん》|五《ご》|六《ろく》|七《なな》|八《はち》|九《きゅう》|十《じゅう》|\
    十一《じゅういち》|十二《じゅうに》|十三《じゅうさん》|十四《じゅうよん》|十五《じゅうご》|十六《じゅうろく》|\
    十七《じゅうなな》|十八《じゅうはち》|十九《じゅうきゅう》"
  tens: "二十《にじゅう》|三十《さんじゅう》|四十《よんじゅう》|五十《ごじゅう》|六十《ろくじゅう》|七十《ななじゅう》|\
    八十《はちじゅう》|九十《きゅうじゅう》"
  tens_and_ones: "{tens}{ones}"
  exponents: 2 3 4 8 12
  group: 4
  one_before: 一《いち》|一《いち》|一《いち》|一《いち》|一《いち》|一《いっ》
  unit:
    "1":
      one: 百《ひゃく》
      ending_3: 三百《さんびゃく》
      ending_6: 六百《ろっぴゃく》
      ending_8: 八百《はっぴゃく》
      other: "{words}百《ひゃく》"
    "2": {one: 千《せん》, ending_3: 三千《さんぜん》, ending_8: 八千《はっせん》, other: "{words}千《せん》"}
    "3": "{words}万"  # always kanji, as the task asks, in any grade that is given such numbers
    "4": "{words}億"
    "5": "{words}兆"
  after_hundreds: ""
  before_tens: ""
  between_groups: ""
  decimal: "{whole}点{digits}"
  below_one: "{whole}点{digits}"
  between_digits: ""
  parts: {"1": "十分《じゅうぶん》の{words}", "2": "百分《ひゃくぶん》の{words}", "3": "千分《せんぶん》の{words}"}
why:
  blocks: "{counts}です。"
  empty: 何《なに》も ない 位《くらい》には 0を 書《か》きます。
  digit: "{digit}は {place}の 数字《すうじ》です。|{unit}が {digit}こで {value}です。"
  expand: 位《くらい》ごとに 見《み》ると、{parts} です。
  exchange: 10こ あつまると 位《くらい》が 1つ 上《あ》がるので、{parts} です。
  words: "{parts} と 分《わ》けて 考《かんが》えます。"
  unspoken: 0の 位《くらい》は 読《よ》みません。
  larger: "{factor}倍《ばい》すると、位《くらい》が {count}つずつ 上《あ》がります。"
  smaller: "{factor}で わると、位《くらい》が {count}つずつ 下《さ》がります。"
  before: 大《おお》きい 文字《もじ》の 前《まえ》に ある 小《ちい》さい 文字《もじ》は、ひきます。
skill:
  blocks:
    each-place: 位《くらい》ごとに 数《かぞ》える
    in-order: 位《くらい》の じゅん
    empty-place: 0の 位《くらい》が ある
    out-of-order: じゅんが ぎゃく
    exchange: 10こで まとめる
  digit:
    in-a-chart: 位《くらい》の 表《ひょう》つき
    single-digit: 同《おな》じ 数字《すうじ》が ない
    repeated-digit: 同《おな》じ 数字《すうじ》が ある
    beside-zero: 0の となり
    small-decimal: 0.01や 0.001の 位《くらい》
  expand:
    every-place: 0の ない 数《かず》
    one-zero: 0の 位《くらい》が ある
    several-zeros: 0の 位《くらい》が いくつも ある
    out-of-order: じゅんが ばらばら
    exchange: 10こで まとめる
    products: かけ算《ざん》の 式《しき》
  words:
    every-place: とちゅうに 0が ない
    teens: 十《じゅう》の 位《くらい》が 1
    many-places: けたの 多《おお》い 数《かず》
    ends-in-zero: 一《いち》の 位《くらい》が 0
    zero-inside: とちゅうに 0が ある
  scale:
    one-place: 位《くらい》が 1つ うごく
    several-places: 位《くらい》が 2つか 3つ うごく
    placeholder-zero: 0を 書《か》きたす
    missing-factor: かける 数《かず》、わる 数《かず》
  roman: {adding: たして いく, four-and-nine: IVと IX, larger-pairs: XL、XC、CD、CM}
task_name:
  blocks: ブロックを数える
  digit: 数字の表す大きさ
  expand: 数の合成と分解
  words: 数の読み書き（漢数字）
  scale: 10倍・100倍・1000倍と、その逆
  roman: ローマ数字
level_help:
  starter: 位の表の助けつき
  easy: 空位がなく、位の順に並んだ数
  medium: 空位のある数。同じ数字のある数
  hard: 10個で位が上がる数。順不同。0を補う数
option: {max: いちばん大きい数, decimals: 小数点以下のけた数, direction: 問い方, operation: 計算の種類, by: かける数・わる数}
choice:
  direction: {read: 数字で答える, write: 数字から直す}
message:
  odd_number:
    - "{value} はここでは使えません"
    - 0より大きい整数か、小数第三位までの小数にしてください。
  too_large:
    - 形式 `{task}` で使える数は {most} までです
    - 数を小さくするか、`task` を変えてください。
  no_blocks:
    - 数えるブロックがありません
    - "`hundreds=2 tens=0 ones=5` のように入力してください。"
  no_such_place:
    - "{value} には、その位の数字がありません"
    - "`place` は次のどれかにしてください: {places}"
  wide_chart:
    - 位の表に入るのは {most} けたまでです
    - けた数を減らすか、`chart` を外してください。
  one_form:
    - 一方の表し方を示して、もう一方を問う問題にします
    - "次のどちらかのように入力してください: {forms}"
  no_factor:
    - この計算では、10、100、1000 のどれを使っても {value} は {result} になりません
    - 答えか計算の記号を変えてください。
  not_roman:
    - 「{value}」は標準的な書き方のローマ数字ではありません
    - I、V、X、L、C、D、M を使い、4 は IV、49 は XLIX のように、MMMCMXCIX までで書いてください。
