name: 比《ひ》と 比例《ひれい》
summary: 比の表し方、等しい比、比を簡単にする、比例配分、単位量あたりの大きさ、速さ、比例と反比例を練習します。
title:
  missing: 等《ひと》しい 比《ひ》
  simplify: かんたんな 比《ひ》
  share: 比《ひ》を 使《つか》って 分《わ》ける
  rate: 単位量《たんいりょう》あたりの 大《おお》きさ
  table: 比例《ひれい》と 反比例《はんぴれい》
  value: 比《ひ》の 値《あたい》
  speed: 速《はや》さ
  direct: 比例《ひれい》
  inverse: 反比例《はんぴれい》
  write: 比《ひ》の 表《あらわ》し方《かた》
task:
  missing: 2つの 比《ひ》が 等《ひと》しく なるように、□に あてはまる 数《かず》を もとめましょう。
  simplify: つぎの 比《ひ》を かんたんに しましょう。
  value: 比《ひ》の 値《あたい》を もとめましょう。
  share: 分《わ》けた 量《りょう》は、それぞれ どれだけに なりますか。
  rate: 式《しき》を 書《か》いて、答《こた》えを もとめましょう。
  rule_of_three: 1あたりの 大《おお》きさを 考《かんが》えて、答《こた》えを もとめましょう。
  table: 表《ひょう》の あいて いる ところに 数《かず》を 書《か》きましょう。
  table_and_equation: 表《ひょう》と 式《しき》の あいて いる ところに 数《かず》を 書《か》きましょう。
  write: 絵《え》を 見《み》て、数《かず》の 割合《わりあい》を 比《ひ》で 表《あらわ》しましょう。
all:
  direct: 2つの 量《りょう》は 比例《ひれい》して います。
  inverse: 2つの 量《りょう》は 反比例《はんぴれい》して います。
relation:
  direct: yは xに 比例《ひれい》します。
  inverse: yは xに 反比例《はんぴれい》します。
  tickets: チケットの 代金《だいきん》は、まい数《すう》に 比例《ひれい》します。
  ribbon: リボンの 代金《だいきん》は、長《なが》さに 比例《ひれい》します。
  water: 水《すい》そうに たまる 水《みず》の 量《りょう》は、時間《じかん》に 比例《ひれい》します。
  wire: 針金《はりがね》の 重《おも》さは、長《なが》さに 比例《ひれい》します。
  walk: 歩《ある》く 道《みち》のりは、時間《じかん》に 比例《ひれい》します。
  books: 重《かさ》ねた 本《ほん》の 高《たか》さは、本《ほん》の 数《かず》に 比例《ひれい》します。
  flour: 使《つか》う 小麦粉《こむぎこ》の 重《おも》さは、パンの 数《かず》に 比例《ひれい》します。
  rectangle: 面積《めんせき》が 同《おな》じ 長方形《ちょうほうけい》の 横《よこ》の 長《なが》さは、たての 長《なが》さに 反比例《はんぴれい》します。
  tank: 水《すい》そうを 満《み》たす 時間《じかん》は、1分《ぷん》に 入《い》れる 水《みず》の 量《りょう》に 反比例《はんぴれい》します。
  journey: 同《おな》じ 道《みち》のりを 進《すす》むのに かかる 時間《じかん》は、時速《じそく》に 反比例《はんぴれい》します。
  job: ある 仕事《しごと》に かかる 日数《にっすう》は、働《はたら》く 人数《にんずう》に 反比例《はんぴれい》します。
  cutting: ロープを 等分《とうぶん》した 1本《ぽん》の 長《なが》さは、分《わ》ける 数《かず》に 反比例《はんぴれい》します。
two_sentences: "{first}{second}"
its_value: 比《ひ》の 値《あたい》
circle: ○で かこむ
value: {a: A, b: B}
unit:
  dollar: "{amount}ドル"
  pound: "{amount}ポンド"
  euro: "{amount}ユーロ"
  yen: "{amount}円《えん》"
  cm: "{amount}cm"
  m: "{amount}m"
  km: "{amount}km"
  mile: "{amount}マイル"
  m2: "{amount}m²"
  km2: "{amount}km²"
  g: "{amount}g"
  kg: "{amount}kg"
  ml: "{amount}mL"
  l: "{amount}L"
  gallon: "{amount}ガロン"
  h: "{amount}時間《じかん》"
  min:
    ending_2: "{amount}分《ふん》"
    ending_5: "{amount}分《ふん》"
    ending_7: "{amount}分《ふん》"
    ending_9: "{amount}分《ふん》"
    other: "{amount}分《ぷん》"
  s: "{amount}秒《びょう》"
  person: "{amount}人《にん》"
  page: "{amount}まい"
  sticker: "{amount}まい"
  piece: "{amount}まい"
  notebook: "{amount}さつ"
  pencil:
    ending_0: "{amount}本《ぽん》"
    ending_1: "{amount}本《ぽん》"
    ending_3: "{amount}本《ぼん》"
    ending_6: "{amount}本《ぽん》"
    ending_8: "{amount}本《ぽん》"
    other: "{amount}本《ほん》"
  apple: "{amount}こ"
  ticket: "{amount}まい"
  ball: "{amount}こ"
  cake: "{amount}こ"
per: {h: "時速《じそく》{amount}", min: "分速《ふんそく》{amount}", s: "秒速《びょうそく》{amount}"}
time: {h: 何時間《なんじかん》, min: 何分《なんぷん》, s: 何秒《なんびょう》}
speed: {h: 時速《じそく》, min: 分速《ふんそく》, s: 秒速《びょうそく》}
thing:
  notebook: ノート
  pencil: えんぴつ
  apple: りんご
  ticket: チケット
  ball: ボール
  cake: ケーキ
  car: 自動車《じどうしゃ》
  train: 列車《れっしゃ》
  bus: バス
  cyclist: 自転車《じてんしゃ》
  ship: 船《ふね》
  walker: 歩《ある》く 人《ひと》
  runner: ランナー
  dog: 犬《いぬ》
  horse: 馬《うま》
  swallow: つばめ
offer: "{name}：{quantity}で {total}"
story:
  price:
    fact: "{quantity}で {total}の {thing}が あります。"
    rate: "{one}あたりの ねだんは いくらですか。"
    total: "{quantity}では いくらですか。"
    quantity: "{total}では どれだけ 買《か》えますか。"
    compare: "{thing}は どちらが 安《やす》いですか。"
  speed:
    fact: "{thing}が {quantity}で {total} 進《すす》みました。"
    steady: "{thing}が {rate}で 進《すす》みます。"
    rate: "{speed}を もとめましょう。"
    total: この 速《はや》さで {quantity} 進《すす》むと、道《みち》のりは どれだけですか。
    quantity: "{total} 進《すす》むのに {time} かかりますか。"
    compare: どちらの {thing}が 速《はや》いですか。
  fuel:
    fact: ガソリン{quantity}で {total} 走《はし》る 車《くるま》が あります。
    rate: "{one}あたり どれだけ 走《はし》りますか。"
    total: "{quantity}では どれだけ 走《はし》りますか。"
    quantity: "{total} 走《はし》るには、ガソリンが どれだけ いりますか。"
    compare: "{one}で 長《なが》く 走《はし》る 車《くるま》は どちらですか。"
  wire:
    fact: "{quantity}の 重《おも》さが {total}の 針金《はりがね》が あります。"
    rate: "{one}あたりの 重《おも》さは 何《なん》gですか。"
    total: "{quantity}の 重《おも》さは 何《なん》gですか。"
    quantity: "{total}では 何《なん》mですか。"
    compare: "{one}が 重《おも》い 針金《はりがね》は どちらですか。"
  field:
    fact: "{quantity}の 畑《はたけ》で いもが {total} とれました。"
    rate: "{one}あたり 何《なん》kg とれましたか。"
    total: 同《おな》じように とれると、{quantity}では 何《なん》kgですか。
    quantity: "{total} とるには 何《なん》m² いりますか。"
    compare: よく とれた 畑《はたけ》は どちらですか。
  printer:
    fact: "{quantity}で {total} 印刷《いんさつ》できる プリンターが あります。"
    rate: "{one}あたり 何《なん》まい できますか。"
    total: "{quantity}では 何《なん》まい できますか。"
    quantity: "{total}では 何分《なんぷん》 かかりますか。"
    compare: 速《はや》い プリンターは どちらですか。
  tap:
    fact: "{quantity}で {total}の 水《みず》が 出《で》る ホースが あります。"
    rate: "{one}あたり 何《なん》L 出《で》ますか。"
    total: "{quantity}では 何《なん》L 出《で》ますか。"
    quantity: "{total} 出《だ》すのに 何分《なんぷん》 かかりますか。"
    compare: よく 出《で》る ホースは どちらですか。
  town:
    fact: "{quantity}に {total}が 住《す》んで いる 町《まち》が あります。"
    rate: 人口《じんこう》密度《みつど》（{one}あたりの 人口《じんこう》）は 何人《なんにん》ですか。
    total: 同《おな》じ こみぐあいなら、{quantity}では 何人《なんにん》ですか。
    quantity: 同《おな》じ こみぐあいで {total} 住《す》むには、何《なん》km² いりますか。
    compare: こんで いる 町《まち》は どちらですか。
people: {"2": AとB, "3": AとBとC}
stuff: {any: もの, money: お金《かね》, cm: リボン, g: ねんど, ml: ジュース, sticker: シール}
share:
  total: "{amount}の {stuff}を、{people}の 比《ひ》が {ratio}に なるように 分《わ》けます。"
  first: "{stuff}を、{people}の 比《ひ》が {ratio}に なるように 分《わ》けると、Aは {amount}に なりました。"
  difference: "{stuff}を、{people}の 比《ひ》が {ratio}に なるように 分《わ》けると、{more}は {less}より {amount} 多《おお》く なりました。"
row:
  tickets: {x: "チケット{letter}（まい）", y: "代金《だいきん》{letter}（{money}）"}
  ribbon: {x: "リボンの 長《なが》さ{letter}（m）", y: "代金《だいきん》{letter}（{money}）"}
  water: {x: "時間《じかん》{letter}（分《ふん》）", y: "水《みず》の 量《りょう》{letter}（L）"}
  wire: {x: "針金《はりがね》の 長《なが》さ{letter}（m）", y: "重《おも》さ{letter}（g）"}
  walk: {x: "時間《じかん》{letter}（分《ふん》）", y: "道《みち》のり{letter}（m）"}
  books: {x: "本《ほん》の 数《かず》{letter}（さつ）", y: "高《たか》さ{letter}（mm）"}
  flour: {x: "パンの 数《かず》{letter}（こ）", y: "小麦粉《こむぎこ》{letter}（g）"}
  rectangle: {x: "たて{letter}（cm）", y: "横《よこ》{letter}（cm）"}
  tank: {x: "1分《ぷん》の 水《みず》{letter}（L）", y: "時間《じかん》{letter}（分《ふん》）"}
  journey: {x: "時速《じそく》{letter}（km）", y: "時間《じかん》{letter}（時間《じかん》）"}
  job: {x: "人数《にんずう》{letter}（人《にん》）", y: "日数《にっすう》{letter}（日《にち》）"}
  cutting: {x: "分《わ》ける 数《かず》{letter}（本《ほん》）", y: "1本《ぽん》の 長《なが》さ{letter}（cm）"}
step:
  times: "{factor}を かけて {ratio}"
  divided: "{factor}で わって {ratio}"
compared: "{first}と {second}の 比《ひ》"
or: または {form}
things:
  apple: りんご
  pear: 洋《よう》なし
  strawberry: いちご
  rabbit: うさぎ
  fish: 魚《さかな》
  turtle: かめ
  duck: かも
  butterfly: ちょう
  car: 乗用車《じょうようしゃ》
  bus: バス
  boat: ヨット
all_the:
  fruit: くだもの 全部《ぜんぶ》
  animals: 生《い》き物《もの》 全部《ぜんぶ》
  vehicles: 乗《の》り物《もの》 全部《ぜんぶ》
  things: 全部《ぜんぶ》
why:
  times: 両方《りょうほう》の 数《かず》に {factor}を かけます。
  divided: 両方《りょうほう》の 数《かず》を {factor}で わります。
  simplify_first: 先《さき》に 比《ひ》を かんたんに してから 考《かんが》えます。
  make_whole: "{factor}を かけて 整数《せいすう》の 比《ひ》に します。"
  common: 最大《さいだい》公約数《こうやくすう》の {factor}で わります。
  already: 公約数《こうやくすう》は 1だけです。
  value: 前《まえ》の 数《かず》を 後《うし》ろの 数《かず》で わった 商《しょう》が 比《ひ》の 値《あたい》です。
  share_total: 全体《ぜんたい》を {count}と みて、1に あたる 量《りょう》を もとめます。
  share_first: Aを {count}と みて、1に あたる 量《りょう》を もとめます。
  share_difference: ちがいを {count}と みて、1に あたる 量《りょう》を もとめます。
  speed_rate: 速《はや》さ = 道《みち》のり ÷ 時間《じかん》
  speed_total: 道《みち》のり = 速《はや》さ × 時間《じかん》
  speed_quantity: 時間《じかん》 = 道《みち》のり ÷ 速《はや》さ
  minutes: 1時間《じかん》は 60分《ぷん》です。分速《ふんそく》で 考《かんが》えます。
  each_rate: わり算《ざん》で {one}あたりを もとめます。
  each_total: "{one}あたりの 大《おお》きさに かけます。"
  each_quantity: "{one}あたりの 大《おお》きさで わります。"
  each_scale: 先《さき》に {one}あたりを もとめます。
  each_compare: "{one}あたりで くらべます。"
  direct: "{step} なので、きまった 数《かず》は {constant}です。これを 1つ目《め》の 量《りょう》に かけます。"
  backwards: 1つ目《め》の 量《りょう》は、2つ目《め》を {constant}で わって もとめます。
  inverse: "{step} で、積《せき》は いつも {constant}です。これを わかって いる 数《かず》で わります。"
  counted: "{things}の 数《かず》は {number}"
  in_order: ことばの 順《じゅん》に 書《か》くと {ratio}
skill:
  missing:
    multiply: 同《おな》じ 数《かず》を かける
    divide: 同《おな》じ 数《かず》で わる
    simplify-first: 先《さき》に かんたんに する
    decimals: 小数《しょうすう》
  simplify:
    one-factor: 1回《かい》で わる
    several-factors: 大《おお》きい 公約数《こうやくすう》
    decimals: 小数《しょうすう》
    fractions: 分数《ぶんすう》
  share: {from-total: 全体《ぜんたい》から, from-first: 一方《いっぽう》の 量《りょう》から, from-difference: ちがいから}
  rate:
    price-rate: 1つあたりの ねだん
    price-total: 代金《だいきん》
    price-quantity: 買《か》える 数《かず》
    speed-rate: 速《はや》さ
    speed-total: 道《みち》のり
    speed-quantity: 時間《じかん》
    measure-rate: 単位量《たんいりょう》あたり
    measure-total: 全体《ぜんたい》の 量《りょう》
    measure-quantity: いくつ分《ぶん》
    scale: 1あたりを 使《つか》う
    compare: くらべる
    minutes: 時速《じそく》と 分速《ふんそく》
  table: {direct: 比例《ひれい》, inverse: 反比例《はんぴれい》}
  write:
    part-to-part: 部分《ぶぶん》と 部分《ぶぶん》
    part-to-whole: 部分《ぶぶん》と 全体《ぜんたい》
    whole-to-part: 全体《ぜんたい》と 部分《ぶぶん》
task_name:
  missing: 等しい比
  simplify: 比を簡単にする・比の値
  share: 比で分ける
  rate: 単位量あたりの大きさ・速さ
  table: 比例と反比例の表
  write: 絵を比で表す
level_help:
  easy: 何倍かする比。図つきで分ける。単位量あたりや速さを求める。1から始まる表。部分と部分の比
  medium: わって求める比。全体を分ける。道のりや時間を求める。1のない表。部分と全体の比
  hard: 小数や分数の比。一方の量や差から求める。くらべる、時速と分速。上下の段に空らんのある表。3種類がまざった絵
option:
  max: いちばん大きい数
  parts: 比の項の数
  as_value: 比の値を求める
  about: 場面
  find: 求めるもの
  proportion: 比例・反比例
  equation: 式も書く
  working: 式を書く行数
choice:
  about: {price: ねだん, speed: 速さ, measure: そのほかの量}
  find: {rate: 単位量あたり・速さ, total: 全体の量・道のり, quantity: いくつ分・時間, scale: 1あたりを使う, compare: くらべる}
  proportion: {direct: 比例, inverse: 反比例}
message:
  one_blank:
    - 等しい比の問題には、空らんがちょうど1つ必要です
    - "`3:4 = _:12` のように入力してください。"
  odd_fraction:
    - "{value} は比の項にできません"
    - 分数は 3/4 や 7/4 のように、1から999の数で、帯分数にせず入力してください。
  term_count:
    - 比の項は2つか3つで、比の値があるのは2つのときだけです
    - "`2:3` のように入力してください。"
  no_difference:
    - AとBの量が等しいので、差がありません
    - 比を変えるか、`known` を外してください。
  no_bar:
    - 図にできるのは {limit} までの項です
    - 項を小さくするか、`bar` を外してください。
  wrong_unit:
    - 場面 {name} では単位 {value} を使えません
    - "次から選んでください: {choices}。"
  odd_givens:
    - この数の組み合わせでは問題になりません
    - "`rate`、`quantity`、`total` のうち2つを指定してください。後の2つには `other_quantity` を、くらべる問題ではさらに `other_total` を加えられます。"
  odd_minutes:
    - "`minutes` は、時速と、その道のりや時間を求める問題でだけ使えます"
    - "`minutes` を外してください。"
  same_rate:
    - 単位量あたりの大きさが同じなので、どちらも選べません
    - どれかの数を変えてください。
  odd_rows:
    - 2つの段は同じ長さで、空らんが必要です
    - "`x=1,2,3 y=4,_,_` のように入力してください。"
  open_table:
    - 表のうめ方が1つに決まりません
    - 1つの列には両方の数を、ほかの列には一方の数を入れてください。
  not_proportional:
    - 数のそろった列が `proportion={value}` に合いません
    - 数を直すか、`proportion` を変えてください。
  odd_setting:
    - "`setting` が表の `proportion` か `currency` に合いません"
    - "`setting` と `currency` を外してください。通貨を指定するのは `tickets` と `ribbon` だけで、その2つには必要です。"
  odd_things:
    - 絵には、2種類か3種類のものと、それぞれの数が必要です
    - "`things=apple,pear counts=3,5 compare=pear,all` のように入力してください。"
  odd_comparison:
    - "`compare` には、絵にあるもの2種類か、1種類と `all` を指定します"
    - "`things=apple,pear counts=3,5 compare=pear,all` のように入力してください。"
