name: 長《なが》さ・かさ・重《おも》さ
summary: 単位の換算、量の計算と比較、ものさし、目もりの読み方を練習します。
title:
  convert: 単位《たんい》を かえよう
  ruler: 長《なが》さを はかろう
  compare: くらべよう
  scale: 目《め》もりを 読《よ》もう
  unit: どれくらいかな
  add: 単位《たんい》の ある 計算《けいさん》
  sign: どちらが 大《おお》きい
  order: 長《なが》さの じゅんばん
  informal: いくつ分《ぶん》の 長《なが》さ
  draw: 直線《ちょくせん》を ひこう
  difference: 長《なが》さの ちがい
  twice: 2とおりの あらわし方《かた》
task:
  convert: □に あてはまる 数《かず》を 書《か》きましょう。
  ruler: ものさしで 長《なが》さを はかりましょう。
  compare: あてはまる ほうを ○で かこみましょう。
  scale: 図《ず》を 見《み》て、□に あてはまる 数《かず》を 書《か》きましょう。
  unit: ちょうど よい ものを ○で かこみましょう。
  add: 計算《けいさん》を しましょう。
  sign: □に あてはまる ＞、＜、＝を 書《か》きましょう。
  order: じゅんに 1、2、3を 書《か》きましょう。
  informal: いくつ分《ぶん》の 長《なが》さですか。
  draw: 左《ひだり》の しるしから、つぎの 長《なが》さの 直線《ちょくせん》を ひきましょう。
  difference: ものさしで はかって、長《なが》さの ちがいを もとめましょう。
  twice: 長《なが》さを はかって、2とおりに あらわしましょう。
amount: "{number}{unit}"
list_comma: 、
symbol:
  s: 秒《びょう》
  min:
    ending_2: 分《ふん》
    ending_5: 分《ふん》
    ending_7: 分《ふん》
    ending_9: 分《ふん》
    other: 分《ぷん》
  h: 時間《じかん》
  day: 日《にち》
  mile: マイル
  cup: カップ
ask:
  long: {more: 長《なが》いのは どちら？, less: 短《みじか》いのは どちら？}
  tall: {more: 高《たか》いのは どちら？, less: 低《ひく》いのは どちら？}
  heavy: {more: 重《おも》いのは どちら？, less: 軽《かる》いのは どちら？}
  full: {more: 多《おお》く 入《はい》るのは どちら？, less: 少《すく》ないのは どちら？}
  large: {more: 広《ひろ》いのは どちら？, less: せまいのは どちら？}
begin: {longest: 長《なが》い じゅん, shortest: 短《みじか》い じゅん}
pieces: {cube: ブロック □ こ分《ぶん》, clip: クリップ □ こ分《ぶん》}
about: およそ
needed: {more: 数《かず》が 大《おお》きく なる 単位《たんい》に ○, fewer: 数《かず》が 小《ちい》さく なる 単位《たんい》に ○}
value: {first: 1つ目《め》, second: 2つ目《め》}
thing:
  ant: アリの 体《からだ》の 長《なが》さ
  ladybird: テントウムシの 大《おお》きさ
  coin: 10円玉《えんだま》の あつさ
  clip: クリップの 長《なが》さ
  key: かぎの 長《なが》さ
  crayon: クレヨンの 長《なが》さ
  pencil: えんぴつの 長《なが》さ
  shoe: 子《こ》どもの くつの 長《なが》さ
  carrot: にんじんの 長《なが》さ
  chair: いすの 高《たか》さ
  door: ドアの 高《たか》さ
  bed: ベッドの 長《なが》さ
  car: 車《くるま》の 長《なが》さ
  giraffe: キリンの せの 高《たか》さ
  bus: バスの 長《なが》さ
  pool: プールの たての 長《なが》さ
  walk: 1時間《じかん》に 歩《ある》く 道《みち》のり
  train: 電車《でんしゃ》が 1時間《じかん》に 走《はし》る 道《みち》のり
  strawberry: いちご 1この 重《おも》さ
  egg: たまご 1この 重《おも》さ
  apple: りんご 1この 重《おも》さ
  ball: サッカーボールの 重《おも》さ
  baby: 生《う》まれた ばかりの 赤《あか》ちゃんの 体重《たいじゅう》
  cat: ねこの 体重《たいじゅう》
  bicycle: 自転車《じてんしゃ》の 重《おも》さ
  cow: 牛《うし》の 体重《たいじゅう》
  elephant: ゾウの 体重《たいじゅう》
  lorry: トラックの 重《おも》さ
  spoon: 小《ちい》さい スプーン 1ぱいの 水《みず》
  glass: コップ 1ぱいの 水《みず》
  carton: 小《ちい》さい パックの ジュース
  bowl: おわん 1ぱいの 水《みず》
  teapot: ポットに 入《はい》る 水《みず》
  bucket: バケツ 1ぱいの 水《みず》
  bath: おふろに 入《はい》る 水《みず》
  clap: 手《て》を 2回《かい》 たたく 時間《じかん》
  sprint: 50mを 走《はし》る 時間《じかん》
  teeth: 歯《は》を みがく 時間《じかん》
  song: 歌《うた》を 1つ 歌《うた》う 時間《じかん》
  lunch: 給食《きゅうしょく》を 食《た》べる 時間《じかん》
  film: 映画《えいが》を 見《み》る 時間《じかん》
  sleep: 夜《よる》 ねて いる 時間《じかん》
like:
  mm: えんぴつの しんの 先《さき》が 1mmくらいです。
  cm: ゆびの はばが 1cmくらいです。
  m: りょう手《て》を 広《ひろ》げると 1mと 少《すこ》しです。
  km: 15分《ふん》 歩《ある》くと 1kmくらいです。
  in: ゆび 2本《ほん》の はばが 1インチくらいです。
  ft: 30cmの ものさしが 1フィートくらいです。
  yd: 1ヤードは 1mより 少《すこ》し 短《みじか》い 長《なが》さです。
  mile: 25分《ふん》 歩《ある》くと 1マイルくらいです。
  g: 1円玉《えんだま》 1まいが 1gです。
  kg: 水《みず》 1Lが 1kgです。
  t: 小《ちい》さい 車《くるま》が 1tくらいです。
  oz: 1オンスは 28gくらいです。
  lb: 1ポンドは 450gくらいです。
  mL: 水《みず》 20てきで 1mLくらいです。
  dL: コップ 半分《はんぶん》が 1dLくらいです。
  L: 大《おお》きい ぎゅうにゅうパックが 1Lです。
  cup: 1カップは コップ 1ぱいくらいです。
  pt: 1パイントは コップ 2はいくらいです。
  qt: 1クォートは 1Lくらいです。
  gal: 1ガロンは 4Lくらいです。
  s: 「いち」と 数《かぞ》えると 1秒《びょう》くらいです。
  min: ゆっくり 60 数《かぞ》えると 1分《ぷん》くらいです。
  h: 長《なが》い はりが ひとまわりすると 1時間《じかん》です。
  day: 朝《あさ》から つぎの 朝《あさ》までが 1日《にち》です。
why:
  equal: "{left} = {right}"
  times: "{each}の {count}倍《ばい》は {result}です。"
  join: "{first}と {second}で {result}です。"
  minus: "{first} − {second} = {result}"
  split: "{total}は {first}と {second}なので、{result}です。"
  divide: "{total}は {each}の {count}倍《ばい》なので、{result}です。"
  like_units: 同《おな》じ 単位《たんい》の 数《かず》どうしを 計算《けいさん》します。
  lined_up: はしが そろって いるので、はんたいの はしを 見《み》ます。
  squares: ますを 数《かぞ》えると、{counts}です。
  begin: {longest: いちばん 長《なが》い ものが 1です。, shortest: いちばん 短《みじか》い ものが 1です。}
  pieces: はしから はしまで 数《かぞ》えると、{count}こ分《ぶん》です。
  picture:
    length: はしが そろって いるので、先《さき》まで ある ほうが 長《なが》いです。
    height: 下《した》が そろって いるので、上《うえ》まで ある ほうが 高《たか》いです。
    balance: 重《おも》い ほうが 下《さ》がり、軽《かる》い ほうが 上《あ》がります。
    glasses: 太《ふと》さが 同《おな》じなので、高《たか》い ほうが 多《おお》く 入《はい》ります。
    squares: ます {first}こ分《ぶん》と、{second}こ分《ぶん》です。
    cups: コップ {first}こ分《ぶん》と、{second}こ分《ぶん》です。
    tiles: ます {first}こ分《ぶん》と、{second}こ分《ぶん》の 広《ひろ》さです。
  own_ruler: ものさしの 0を はしに あわせます。
  draw: ものさしの 0を しるしに あわせます。
  on_mark: "{whole}の 目《め》もりまでで、{length}です。"
  past_mark:
    cm: "{whole}cmと あと {marks}mmで、{length}です。"
    in: "{whole}インチと あと {marks}/4インチで、{length}です。"
  from_mark: 0から はじまって いないので、{end} − {start} = {length}です。
  measured: はかると、{first}と {second}です。
  smaller_unit: およそ {first}、{second}です。cmの ほうが 小《ちい》さい 単位《たんい》なので、数《かず》は 大《おお》きく なります。
  litres: "{each}の ますが {count}こ分《ぶん》 あります。"
  cups: "{each}の ますが {count}こ分《ぶん》で、{result}です。"
  boxes: 1目《め》もりは {each}です。{count}目《め》もり あるので、{result}です。
  on_number: 数字《すうじ》の ある 目《め》もりを 読《よ》むと、{result}です。
  one_mark: "{step}を {parts}こに 分《わ》けて いるので、1目《め》もりは {each}です。"
  marks_past: "{before}から {count}目《め》もりで、{result}です。"
  too_much: "{amount}では 大《おお》きすぎます。"
  too_little: "{amount}では 小《ちい》さすぎます。"
skill:
  convert:
    to-smaller: 小《ちい》さい 単位《たんい》に
    from-two-units: 2つの 単位《たんい》を 1つに
    to-larger: 大《おお》きい 単位《たんい》に
    to-two-units: 2つの 単位《たんい》に
    decimals: 小数《しょうすう》で あらわす
    time: 時間《じかん》の 単位《たんい》
    area: 面積《めんせき》の 単位《たんい》
    volume: 体積《たいせき》の 単位《たんい》
  ruler: &lengths
    whole-cm: cm
    whole-in: インチ
    fine-cm: cmと mm
    fine-in: インチの 小《ちい》さい 目《め》もり
    not-from-zero: 0から はじまらない
  draw: *lengths
  compare:
    length: 長《なが》さくらべ
    height: 高《たか》さくらべ
    balance: 重《おも》さくらべ
    glasses: かさくらべ
    squares: ますの いくつ分《ぶん》
    cups: コップの いくつ分《ぶん》
    tiles: 広《ひろ》さくらべ
  scale: {dial: はかり, jug: 計量《けいりょう》カップ, thermometer: 温度計《おんどけい》, litre-boxes: 1Lますと 1dLます}
  unit: {length: 長《なが》さ, mass: 重《おも》さ, capacity: かさ, time: 時間《じかん》}
  add: {like-units: 同《おな》じ 単位《たんい》どうし, carry: くり上《あ》がり, borrow: くり下《さ》がり}
  sign: {whole-units: 1つの 単位《たんい》, two-units: 2つの 単位《たんい》, decimals: 小数《しょうすう》}
  order: {lined-up: はしを そろえて, by-squares: ますを 数《かぞ》えて}
  informal: {count-all: ぜんぶ 数《かぞ》える, stop-at-the-end: はしまで 数《かぞ》える, find-the-start: とちゅうから 数《かぞ》える}
  difference: {whole-units: 大《おお》きい 目《め》もり, fine-marks: 小《ちい》さい 目《め》もり}
  twice: {inches-and-cm: インチと cm, cm-and-mm: cmと mm}
task_name:
  convert: 単位の換算
  ruler: ものさしで測る
  compare: 絵でくらべる
  scale: 目もりを読む
  unit: 量の見当
  add: 量のたし算・ひき算
  sign: 量の大小（不等号）
  order: 3つの長さの順
  informal: いくつ分の長さ
  draw: 直線をひく
  difference: 長さのちがい
  twice: 2通りの単位で測る
level_help:
  starter: 小さい単位へ。印刷されたものさし。数字のある目もり
  easy: 複名数から単名数へ。自分のものさし。1、10、100ずつの目もり
  medium: 大きい単位へ。mmの目もり。2や5ずつの目もり
  hard: 小数。単位のくり上がり・くり下がり。自分のものさしでmmまで
option: {quantity: 量の種類, units: 単位, system: 単位系, operation: 計算の種類, longest: いちばん長い長さ}
choice:
  quantity: {length: 長さ, mass: 重さ, capacity: かさ, time: 時間, area: 面積, volume: 体積, temperature: 温度}
  system: {metric: メートル法, customary: ヤード・ポンド法}
message:
  not_an_amount:
    - 「{value}」は量として読めません
    - "`1.5 km` のように0より大きい数と単位で、または `2 L 3 dL` のように2つの整数と単位で入力してください。"
  too_fine:
    - "{value} は細かすぎます"
    - 小数第三位までの小数か、分母が10までの分数にしてください。
  unlike_units:
    - "{first} と {second} は、ここでは換算できません"
    - 同じ種類で、同じ単位系の単位にそろえてください。
  no_temperatures:
    - 温度は、温度計を読む問題でだけ使えます
    - "`task` を `scale` にするか、単位を変えてください。"
  larger_first:
    - "{first} は {second} より大きい単位ではありません"
    - 大きい単位を先に書いてください。
  same_unit:
    - 両辺の単位が同じなので、換算になりません
    - 空らんのあとの単位を変えてください。
  nothing_left:
    - "{left} から {right} をひくと、残りがありません"
    - 大きいほうの量を先に書いてください。
  no_units:
    - 形式 `{task}` には、この設定に合う単位がありません
    - "`quantity`、`units`、`system`、`task` のどれかを変えてください。使える単位は {known} です。"
  no_picture:
    - 形式 `compare` には、この量の絵がありません
    - "`task` を `sign` にするか、{known} から選んでください。"
  not_two:
    - この2つの大きさは、この絵ではくらべられません
    - "{low} から {high} までの、ちがう2つの数にしてください。"
  not_three:
    - ちがう3つの長さと、それぞれの始まりの位置が必要です
    - "`lengths=4,9,6` か `lengths=4,9,6 starts=2,0,1` のように入力してください。"
  past_the_end:
    - "{needed} こ分の場所が必要ですが、絵には {room} こ分しかありません"
    - 短くするか、始まりを左に寄せてください。
  not_for_a_ruler:
    - "{value} は、ものさしでは測れません"
    - 1mm か 1/4インチきざみで、1cm 以上、25cm（10インチ）までに収まる長さにしてください。
  no_difference:
    - 2つの長さは、同じ1つの単位で、ちがう長さにします
    - "`top=9 cm bottom=4 cm` のように入力してください。"
  between_marks:
    - "{value} mm は、インチと cm の両方の目もりに近い長さではありません"
    - 29、51、78、101 などにするか、`ask` を消してください。
  odd_boxes:
    - このますで表せるのは 1 dL から {most} dL までで、目もりは変えられません
    - "`tool=cups value=23` のように入力してください。"
  wrong_tool:
    - "{tool} では、この {unit} の目もりを表せません"
    - "`unit` は、dial では重さ、jug ではかさ、thermometer では C か F にしてください。`low` は thermometer でだけ使えます。"
  odd_scale:
    - この目もりは、読めるようにかけません
    - "`step` は `tick` の倍数、`top` と `low` は `step` の倍数にして、区切りは 2〜{numbers} こ、目もりは {marks} こまでにしてください。"
  off_the_marks:
    - "{value} は、読める目もりの上にありません"
    - "{low} から {high} までの、{tick} の倍数にしてください。"
  no_sensible_choice:
    - 2つか3つの選択肢のうち、1つだけを {usual} に近い量にします
    - 1つは {close} 倍以内に、ほかは同じ種類の量で {far} 倍以上はなしてください。
