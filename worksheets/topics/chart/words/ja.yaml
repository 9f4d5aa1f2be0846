name: 表《ひょう》と グラフ
summary: 正の字、絵グラフ、ぼうグラフ、折れ線グラフ、円グラフなどの読み方とかき方、平均や代表値を練習します。
title: {read: グラフを 読《よ》もう, draw: グラフに 表《あらわ》そう, average: 平均《へいきん》と 代表値《だいひょうち》, mean: 平均《へいきん》}
task:
  read: 調《しら》べた けっかを 見《み》て 答《こた》えましょう。
  draw: 調《しら》べた ことを わかりやすく 表《あらわ》しましょう。
  average: 次《つぎ》の 記録《きろく》に ついて 答《こた》えましょう。
read: {table: 表《ひょう》を 見《み》て 答《こた》えましょう。, graph: グラフを 見《み》て 答《こた》えましょう。}
kind:
  sort: 数《かず》しらべ
  tally: 「正《せい》」の 字《じ》で 数《かぞ》えよう
  picture: 絵《え》グラフ
  bar: ぼうグラフ
  line: 折《お》れ線《せん》グラフ
  two-way: 整理《せいり》の しかた
  pie: 円《えん》グラフ
  line-plot: ドットプロット
  histogram: ヒストグラム
  box-plot: 箱《はこ》ひげ図《ず》
draw:
  sort: 絵《え》の 数《かず》だけ 下《した》から 色《いろ》を ぬり、数《かず》を 書《か》きましょう。
  tally: 表《ひょう》の 数《かず》を「正《せい》」の 字《じ》で 表《あらわ》しましょう。
  picture: 表《ひょう》の 数《かず》を、○を 使《つか》って グラフに 表《あらわ》しましょう。
  bar: &bars 表《ひょう》を ぼうグラフに 表《あらわ》しましょう。
  line: 表《ひょう》を 折《お》れ線《せん》グラフに 表《あらわ》しましょう。
  line-plot: 記録《きろく》を ドットプロットに 表《あらわ》しましょう。
  histogram: 度数分布表《どすうぶんぷひょう》に まとめて、ヒストグラムに 表《あらわ》しましょう。
  box-plot: 表《ひょう》の 5つの 数《かず》を 求《もと》めて、箱《はこ》ひげ図《ず》に 表《あらわ》しましょう。
draw_bars: {upright: *bars, across: *bars}
part: "({number})"
comma: 、
sectors: アイウエオカ
key: ""
total: 合計《ごうけい》
frequency: 度数《どすう》
with_unit: "{words}（{unit}）"
class: "{low}以上《いじょう》{high}未満《みまん》"
class_heading: "{low}以上《いじょう》\n{high}未満《みまん》"
middle_of: {lower: "前半《ぜんはん》の まん中《なか》：{working}", upper: "後半《こうはん》の まん中《なか》：{working}"}
halves: 中央値《ちゅうおうち》は、前半《ぜんはん》にも 後半《こうはん》にも 入《い》れません。
five:
  least: 最小値《さいしょうち》
  lower: "第《だい》1\n四分位数《しぶんいすう》"
  median: 中央値《ちゅうおうち》
  upper: "第《だい》3\n四分位数《しぶんいすう》"
  greatest: 最大値《さいだいち》
bound:
  count: "{low}"
  class: "{low}以上《いじょう》{high}未満《みまん》"
  from: "{low}以上《いじょう》"
  under: "{low}未満《みまん》"
find:
  mean: 平均《へいきん》を 求《もと》めましょう。
  median: 中央値《ちゅうおうち》を 求《もと》めましょう。
  mode: 最頻値《さいひんち》を 求《もと》めましょう。
  range: ちらばりの 範囲《はんい》を 求《もと》めましょう。
  iqr: 四分位《しぶんい》範囲《はんい》を 求《もと》めましょう。
  mad: 平均《へいきん》との 差《さ》の 平均《へいきん》を 求《もと》めましょう。
  missing: 平均《へいきん》は {mean}です。？は いくつですか。
  summary: 平均《へいきん》と 範囲《はんい》を 求《もと》めましょう。
tells: {mean: 中心《ちゅうしん》を 表《あらわ》す 値《あたい》は どちらですか。, range: ちらばりを 表《あらわ》す 値《あたい》は どちらですか。}
unit:
  none: "{amount}"
  people: "{amount}人《にん》"
  birds: "{amount}わ"
  vehicles: "{amount}台《だい》"
  pieces: "{amount}こ"
  books: "{amount}さつ"
  sticks: "{amount}本《ほん》"
  times: "{amount}倍《ばい》"
  percent: "{amount}%"
  celsius: "{amount}度《ど》"
  fahrenheit: "{amount}°F"
  cm: "{amount}cm"
  m: "{amount}m"
  in: "{amount}インチ"
  yd: "{amount}ヤード"
  g: "{amount}g"
  kg: "{amount}kg"
  lb: "{amount}ポンド"
  min: "{amount}分《ふん》"
  cups: "{amount}カップ"
  points: "{amount}点《てん》"
  jumps: "{amount}回《かい》"
  goals: "{amount}点《てん》"
  pupils: "{amount}人《にん》"
frame:
  any:
    item: "{a}"
    scale: 数《かず》
    worth: "{count}"
    whole: 合計《ごうけい》 {total}
    group: グループ{number}
    value: "{a}は いくつですか。"
    most: いちばん 多《おお》いのは どれですか。
    least: いちばん 少《すく》ないのは どれですか。
    when: "{amount}なのは どれですか。"
    more: "{a}は {b}より いくつ 多《おお》いですか。"
    both: "{a}と {b}を 合《あ》わせると いくつですか。"
    total: ぜんぶで いくつですか。
    range: いちばん 大《おお》きい 値《あたい》と いちばん 小《ちい》さい 値《あたい》の ちがいは いくつですか。
    climb: となりの 点《てん》まで いちばん 大《おお》きく ふえた ところでは、いくつ ふえましたか。
    cell: "{row}の {a}は いくつですか。"
    gap: "{a}は、{row}が {other}より いくつ 多《おお》いですか。"
    row: "{row}の 合計《ごうけい》は いくつですか。"
    percent: "{a}は 全体《ぜんたい》の 何《なん》%ですか。"
    percents: "{a}と {b}を 合《あ》わせると、全体《ぜんたい》の 何《なん》%ですか。"
    lead: "{a}と {b}の ちがいは、全体《ぜんたい》の 何《なん》%ですか。"
    times: "{a}は {b}の 何倍《なんばい》ですか。"
    number: 調《しら》べた {things}の 数《かず》を 求《もと》めましょう。
    excess: "{a}の {things}と {b}の {things}の、数《かず》の ちがいを 求《もと》めましょう。"
    class_excess: "{a}の 度数《どすう》は、{b}の 度数《どすう》より いくつ 多《おお》いですか。"
    ends: いちばん 大《おお》きい 値《あたい》と いちばん 小《ちい》さい 値《あたい》の 和《わ》を 求《もと》めましょう。
    product: "{a}の 記録《きろく》を ぜんぶ たすと いくつですか。"
    sum: 記録《きろく》の 合計《ごうけい》を 求《もと》めましょう。
    mean: 平均値《へいきんち》を 求《もと》めましょう。
    median: 中央値《ちゅうおうち》を 求《もと》めましょう。
    mode: 最頻値《さいひんち》を 求《もと》めましょう。
    iqr: 四分位《しぶんい》範囲《はんい》を 求《もと》めましょう。
    highest: いちばん 大《おお》きい 値《あたい》は いくつですか。
    lowest: いちばん 小《ちい》さい 値《あたい》は いくつですか。
    share: "{a}未満《みまん》の 記録《きろく》は 全体《ぜんたい》の 何《なん》%ですか。"
  things:
    scale: 数《かず》
    value: "{a}は いくつですか。"
    most: いちばん 多《おお》い ものを かこみましょう。
    least: いちばん 少《すく》ない ものを かこみましょう。
    more: "{a}は {b}より いくつ 多《おお》いですか。"
    both: "{a}と {b}で いくつですか。"
    total: ぜんぶで いくつですか。
  votes:
    scale: 人数《にんずう》（人《にん》）
    worth: "{count}人《にん》"
    whole: 合計《ごうけい》 {total}人《にん》
    group: "{number}組《くみ》"
    value: "{a}が すきな 人《ひと》は 何人《なんにん》ですか。"
    most: すきな 人《ひと》が いちばん 多《おお》いのは どれですか。
    least: すきな 人《ひと》が いちばん 少《すく》ないのは どれですか。
    more: "{a}が すきな 人《ひと》は、{b}より 何人《なんにん》 多《おお》いですか。"
    both: "{a}と {b}の 人数《にんずう》を 合《あ》わせると 何人《なんにん》ですか。"
    total: ぜんぶで 何人《なんにん》に 聞《き》きましたか。
    cell: "{row}で {a}が すきな 人《ひと》は 何人《なんにん》ですか。"
    gap: "{a}が すきな 人《ひと》は、{row}が {other}より 何人《なんにん》 多《おお》いですか。"
    row: "{row}は ぜんぶで 何人《なんにん》ですか。"
    percent: "{a}が すきな 人《ひと》は\n全体《ぜんたい》の 何《なん》%ですか。"
    percents: "{a}と {b}を 合《あ》わせると、\n全体《ぜんたい》の 何《なん》%ですか。"
    lead: "{a}と {b}の 人数《にんずう》の ちがいは、\n全体《ぜんたい》の 何《なん》%ですか。"
    times: "{a}が すきな 人《ひと》は、{b}の 何倍《なんばい》ですか。"
  seen:
    scale: 数《かず》（わ）
    worth: "{count}わ"
    value: "{a}は 何《なん》わ いましたか。"
    most: いちばん 多《おお》かった 鳥《とり》は 何《なん》ですか。
    least: いちばん 少《すく》なかった 鳥《とり》は 何《なん》ですか。
    more: "{a}は {b}より 何《なん》わ 多《おお》いですか。"
    both: "{a}と {b}を 合《あ》わせると 何《なん》わですか。"
    total: 鳥《とり》は ぜんぶで 何《なん》わ いましたか。
  passed:
    scale: 台数《だいすう》（台《だい》）
    worth: "{count}台《だい》"
    value: "{a}は 何台《なんだい》 通《とお》りましたか。"
    most: いちばん 多《おお》く 通《とお》ったのは 何《なん》ですか。
    least: いちばん 少《すく》なかったのは 何《なん》ですか。
    more: "{a}は {b}より 何台《なんだい》 多《おお》いですか。"
    both: "{a}と {b}を 合《あ》わせると 何台《なんだい》ですか。"
    total: ぜんぶで 何台《なんだい》 通《とお》りましたか。
  sold:
    scale: 売《う》れた 数《かず》（こ）
    worth: "{count}こ"
    value: "{a}は 何《なん》こ 売《う》れましたか。"
    most: いちばん 多《おお》く 売《う》れたのは 何《なん》ですか。
    least: 売《う》れた 数《かず》が いちばん 少《すく》ないのは 何《なん》ですか。
    more: "{a}は {b}より 何《なん》こ 多《おお》く 売《う》れましたか。"
    both: "{a}と {b}は 合《あ》わせて 何《なん》こ 売《う》れましたか。"
    total: ぜんぶで 何《なん》こ 売《う》れましたか。
  borrowed:
    scale: 本《ほん》の 数《かず》（さつ）
    worth: "{count}さつ"
    value: "{a}に かし出《だ》した 本《ほん》は 何《なん》さつですか。"
    most: いちばん 多《おお》いのは 何曜日《なんようび》ですか。
    least: いちばん 少《すく》ないのは 何曜日《なんようび》ですか。
    more: "{a}は {b}より 何《なん》さつ 多《おお》いですか。"
    both: "{a}と {b}を 合《あ》わせると 何《なん》さつですか。"
    total: ぜんぶで 何《なん》さつ かし出《だ》しましたか。
  weather:
    scale: 気温《きおん》（{unit}）
    value: "{a}の 気温《きおん》は 何度《なんど》ですか。"
    most: 気温《きおん》が いちばん 高《たか》かったのは 何時《なんじ》ですか。
    when: はかった 気温《きおん》が {amount}だったのは 何時《なんじ》ですか。
    more: "{a}の 気温《きおん》は、{b}より 何度《なんど》 高《たか》いですか。"
    range: いちばん 高《たか》い 気温《きおん》と いちばん ひくい 気温《きおん》の ちがいは 何度《なんど》ですか。
    climb: 2時間《じかん》で いちばん 大《おお》きく 上《あ》がった ときは、何度《なんど》 上《あ》がりましたか。
  plant:
    item: "{a}週目《しゅうめ》"
    scale: 高《たか》さ（{unit}）
    value: "{a}週目《しゅうめ》の 高《たか》さは\n何《なん》{unit}ですか。"
    when: 高《たか》さが {amount}だったのは 何週目《なんしゅうめ》ですか。
    more: "{b}週目《しゅうめ》から {a}週目《しゅうめ》までに\n何《なん》{unit} のびましたか。"
    range: "はじめの 週《しゅう》から さいごの 週《しゅう》までに\n何《なん》{unit} のびましたか。"
    climb: "いちばん よく のびた 1週間《しゅうかん》で、\n何《なん》{unit} のびましたか。"
  puppy:
    item: "{a}か月《げつ》"
    scale: 体重《たいじゅう》（{unit}）
    value: "生後《せいご》{a}か月《げつ》の 体重《たいじゅう》は\n何《なん》{unit}ですか。"
    when: "体重《たいじゅう》が {amount}だったのは\n生後《せいご》 何《なん》か月《げつ》ですか。"
    more: "{b}か月《げつ》から {a}か月《げつ》までに\n何《なん》{unit} ふえましたか。"
    range: "はじめの 月《つき》から さいごの 月《つき》までに\n何《なん》{unit} ふえましたか。"
    climb: "前《まえ》の 月《つき》と くらべて、\nいちばん ふえた ときは\n何《なん》{unit} ふえましたか。"
  camp:
    scale: 人数《にんずう》（人《にん》）
    value: "{a}に 来《き》た 人《ひと》は 何人《なんにん》ですか。"
    most: 来《き》た 人《ひと》が いちばん 多《おお》いのは 何月《なんがつ》ですか。
    when: "{amount} 来《き》たのは 何月《なんがつ》ですか。"
    more: "{a}は {b}より 何人《なんにん》 多《おお》いですか。"
    range: いちばん 多《おお》い 月《つき》と いちばん 少《すく》ない 月《つき》の ちがいは 何人《なんにん》ですか。
    climb: "前《まえ》の 月《つき》と くらべて、\nいちばん ふえた ときは\n何人《なんにん》 ふえましたか。"
  lengths:
    scale: 長《なが》さ（{unit}）
    number: はかった {things}は ぜんぶで 何本《なんぼん》ですか。
    excess: "{a}の {things}は、{b}の {things}より 何本《なんぼん》 多《おお》いですか。"
    range: いちばん 長《なが》い ものと いちばん 短《みじか》い ものの ちがいは どれだけですか。
    ends: いちばん 長《なが》い 1本《ぽん》と いちばん 短《みじか》い 1本《ぽん》を つなぐと どれだけですか。
    product: "{a}の {things}を ぜんぶ つなぐと どれだけですか。"
    sum: "{things}を ぜんぶ つなぐと どれだけですか。"
  jars:
    scale: 水《みず》の かさ（{unit}）
    excess: "{a}の びんは、{b}の びんより 何《なん》こ 多《おお》いですか。"
    range: いちばん 多《おお》い かさと いちばん 少《すく》ない かさの ちがいは どれだけですか。
    ends: いちばん 多《おお》い かさと いちばん 少《すく》ない かさを たすと どれだけですか。
    product: "{a}の びんの 水《みず》を ぜんぶ 合《あ》わせると どれだけですか。"
    sum: 水《みず》は ぜんぶで どれだけですか。
    mean: どの びんも 同《おな》じ かさに ならすと、どれだけに なりますか。
  results:
    class_excess: "{a}の {things}は、{b}の {things}より 何《なん》{counter} 多《おお》いですか。"
    range: いちばん 大《おお》きい 値《あたい》と いちばん 小《ちい》さい 値《あたい》の 差《さ》を 求《もと》めましょう。
setting:
  own: {things: 記録《きろく》, single: 1こ, how_many: "{amount}の 記録《きろく》は いくつ ありますか。"}
  animals: {title: どうぶつの 数《かず》, axis: どうぶつ}
  food: {title: 食《た》べものの 数《かず》, axis: 食《た》べもの}
  toys: {title: おもちゃの 数《かず》, axis: おもちゃ}
  garden: {title: 公園《こうえん》で 見《み》つけた もの, axis: しゅるい}
  fruit: {title: すきな くだもの, axis: しゅるい}
  pets: {title: すきな ペット, axis: しゅるい}
  sports: {title: すきな スポーツ, axis: しゅるい}
  colours: {title: すきな 色《いろ》, axis: 色《いろ》}
  subjects: {title: すきな 教科《きょうか》, axis: 教科《きょうか》}
  drinks: {title: すきな 飲《の》みもの, axis: しゅるい}
  birds: {title: 公園《こうえん》で 見《み》た 鳥《とり》, axis: しゅるい}
  traffic: {title: 学校《がっこう》の 前《まえ》を 通《とお》った 乗《の》りもの, axis: しゅるい}
  bakery: {title: パン屋《や》で 売《う》れた 数《かず》, axis: しゅるい}
  library: {title: 図書室《としょしつ》で かし出《だ》した 本《ほん》, axis: 曜日《ようび》}
  weather: {title: 1日《にち》の 気温《きおん》の 変《か》わり方《かた》, axis: 時《じ》こく}
  sunflower: {title: ヒマワリの 高《たか》さ, axis: （週目《しゅうめ》）}
  puppy: {title: 子犬《こいぬ》の 体重《たいじゅう》, axis: 生後《せいご》（か月《げつ》）}
  campsite: {title: キャンプ場《じょう》に 来《き》た 人《ひと》, axis: 月《つき》}
  pencils: {title: えんぴつの 長《なが》さ, things: えんぴつ, single: 1本《ぽん》, how_many: "{amount}の えんぴつは 何本《なんぼん》ですか。"}
  ribbons: {title: リボンの 長《なが》さ, things: リボン, single: 1本《ぽん》, how_many: "{amount}の リボンは 何本《なんぼん》ですか。"}
  carrots: {title: にんじんの 長《なが》さ, things: にんじん, single: 1本《ぽん》, how_many: "{amount}の にんじんは 何本《なんぼん》ですか。"}
  feathers: {title: 鳥《とり》の 羽《はね》の 長《なが》さ, things: 羽《はね》, single: 1本《ぽん》, how_many: "{amount}の 羽《はね》は 何本《なんぼん》ですか。"}
  jars: {title: びんの 水《みず》, things: びん, single: 1こ, how_many: "{amount}の びんは 何《なん》こですか。"}
  throws:
    title: ソフトボール投《な》げの 記録《きろく》
    scale: きょり
    axis: 人数《にんずう》（人《にん》）
    things: 人《ひと》
    single: 1人《にん》
    how_many: 記録《きろく》が {amount}の 人《ひと》は 何人《なんにん》ですか。
  reading:
    title: 1日《にち》の 読書《どくしょ》時間《じかん》
    scale: 時間《じかん》
    axis: 人数《にんずう》（人《にん》）
    things: 人《ひと》
    single: 1人《にん》
    how_many: 読書《どくしょ》時間《じかん》が {amount}の 人《ひと》は 何人《なんにん》ですか。
  journeys:
    title: 通学《つうがく》時間《じかん》
    scale: 時間《じかん》
    axis: 人数《にんずう》（人《にん》）
    things: 人《ひと》
    single: 1人《にん》
    how_many: 通学《つうがく》時間《じかん》が {amount}の 人《ひと》は 何人《なんにん》ですか。
  quiz:
    title: クイズの 点数《てんすう》
    scale: 点数《てんすう》
    axis: 人数《にんずう》（人《にん》）
    things: 人《ひと》
    single: 1人《にん》
    how_many: 点数《てんすう》が {amount}の 人《ひと》は 何人《なんにん》ですか。
  skipping:
    title: なわとびの 記録《きろく》
    scale: 回数《かいすう》
    axis: 人数《にんずう》（人《にん》）
    things: 人《ひと》
    single: 1人《にん》
    how_many: 記録《きろく》が {amount}の 人《ひと》は 何人《なんにん》ですか。
  eggs:
    title: たまごの 重《おも》さ
    scale: 重《おも》さ
    axis: 数《かず》（こ）
    things: たまご
    single: 1こ
    how_many: 重《おも》さが {amount}の たまごは 何《なん》こですか。
  goals: {title: サッカーの 試合《しあい》の 点数《てんすう》}
  absences: {title: 1日《にち》ごとの 欠席者《けっせきしゃ》の 数《かず》}
why:
  scale: 1目《め》もりは {step}を 表《あらわ》して います。
  picture: しるし 1つは {step}を 表《あらわ》して います。
  half_picture: ○ 1つは {step}、半分《はんぶん》は {half}を 表《あらわ》して います。
  tally: 「正《せい》」の 字《じ》 1つで 5です。
  two-way: たてと 横《よこ》が 交《まじ》わる ところを 見《み》ます。
  pie: 全体《ぜんたい》が 100%で、1目《め》もりは 5%です。
  line-plot: しるし 1つが 記録《きろく》 1つです。
  histogram: 長方形《ちょうほうけい》の 高《たか》さが、その 階級《かいきゅう》の 度数《どすう》です。
  most: いちばん 多《おお》いのは {value}で、{item}です。
  least: いちばん 少《すく》ないのは {value}で、{item}です。
  when: "{value}の 高《たか》さに ある 点《てん》の 下《した》を 読《よ》むと、{item}です。"
  part: "{percent}%は {rate}だから、{total} × {rate} = {result}"
  step: "{subject}：{calculation}"
  in_order: 小《ちい》さい じゅんに ならべると、{values}です。
  five: 両《りょう》はしと まん中《なか》、前半《ぜんはん》と 後半《こうはん》の まん中《なか》は、{values}です。
  cross_off: しるしを つけながら 数《かぞ》えると、{counts}です。ぜんぶで {total}です。
  one_each: じゅんに {counts}を 表《あらわ》します。
  pictures: "{step}で わると、○の 数《かず》は {counts}です。"
  lines: "{step}で わると、目《め》もりの 数《かず》は {counts}です。"
rule:
  mean: 平均《へいきん》 ＝ 合計《ごうけい》 ÷ こ数《すう》
  median: 小《ちい》さい じゅんに ならべて、まん中《なか》を 見《み》ます。
  mode: いちばん 多《おお》く 出《で》て くる 値《あたい》です。
  range: いちばん 大《おお》きい 値《あたい》から いちばん 小《ちい》さい 値《あたい》を ひきます。
  iqr: 後半《こうはん》の 中央値《ちゅうおうち》から 前半《ぜんはん》の 中央値《ちゅうおうち》を ひきます。
  mad: 平均《へいきん》を 求《もと》め、それぞれの 値《あたい》との 差《さ》を 平均《へいきん》します。
  missing: 合計《ごうけい》 ＝ 平均《へいきん》 × こ数《すう》
  summary: 平均《へいきん》は 中心《ちゅうしん》を、範囲《はんい》は ちらばりを 表《あらわ》します。
item:
  rabbit: うさぎ
  cat: ねこ
  frog: かえる
  pig: ぶた
  duck: かも
  turtle: かめ
  apple: りんご
  strawberry: いちご
  carrot: にんじん
  cupcake: カップケーキ
  egg: たまご
  car: 車《くるま》
  boat: ヨット
  rocket: ロケット
  balloon: ふうせん
  bell: ベル
  butterfly: ちょう
  ladybird: てんとう虫《むし》
  tulip: チューリップ
  tree: 木《き》
  chick: ひよこ
  apples: りんご
  bananas: バナナ
  grapes: ぶどう
  peaches: もも
  oranges: みかん
  cherries: さくらんぼ
  dogs: 犬《いぬ》
  cats: ねこ
  rabbits: うさぎ
  hamsters: ハムスター
  fish: 金魚《きんぎょ》
  football: サッカー
  swimming: 水泳《すいえい》
  tennis: テニス
  basketball: バスケ
  dancing: ダンス
  red: 赤《あか》
  blue: 青《あお》
  green: 緑《みどり》
  yellow: 黄色《きいろ》
  purple: むらさき
  pink: ピンク
  maths: 算数《さんすう》
  art: 図工《ずこう》
  music: 音楽《おんがく》
  reading: 国語《こくご》
  sport: 体育《たいいく》
  milk: ミルク
  water: 水《みず》
  juice: ジュース
  tea: お茶《ちゃ》
  cocoa: ココア
  sparrows: すずめ
  crows: からす
  pigeons: はと
  ducks: かも
  swallows: つばめ
  vans: ワゴン車《しゃ》
  buses: バス
  lorries: トラック
  taxis: タクシー
  bicycles: 自転車《じてんしゃ》
  rolls: ロールパン
  muffins: マフィン
  doughnuts: ドーナツ
  cakes: ケーキ
  cookies: クッキー
  monday: 月曜日《げつようび》
  tuesday: 火曜日《かようび》
  wednesday: 水曜日《すいようび》
  thursday: 木曜日《もくようび》
  friday: 金曜日《きんようび》
  8am: 8時《じ》
  10am: 10時《じ》
  noon: 12時《じ》
  2pm: 14時《じ》
  4pm: 16時《じ》
  6pm: 18時《じ》
  march: 3月《がつ》
  april: 4月《がつ》
  may: 5月《がつ》
  june: 6月《がつ》
  july: 7月《がつ》
  august: 8月《がつ》
step:
  total: ぜんぶ
  range: 大《おお》きい ほうから ひく
  climb: かたむきが いちばん 急《きゅう》な ところ
  cell: 表《ひょう》の 数《かず》
  gap: たてに くらべる
  column: たてに たす
  row: 横《よこ》に たす
  missing: たての 合計《ごうけい》から ひく
  count: しるしの 数《かず》
  class: 長方形《ちょうほうけい》の 高《たか》さ
  excess: 数《かず》の ちがい
  from: そこから 右《みぎ》
  under: それより 左《ひだり》
  number: ぜんぶの 数《かず》
  ends: 両《りょう》はしを たす
  product: 数《かず》と 値《あたい》を かける
  sum: 列《れつ》ごとの 合計《ごうけい》を たす
  mean: 列《れつ》ごとの 合計《ごうけい》を たして わる
  median: まん中《なか》
  mode: いちばん 高《たか》い 列《れつ》
  iqr: 箱《はこ》の 長《なが》さ
  highest: 右《みぎ》の はし
  lowest: 左《ひだり》の はし
skill:
  read:
    tally-read-off: 「正《せい》」の 字《じ》・読《よ》む
    tally-compare: 「正《せい》」の 字《じ》・くらべる
    tally-total: 「正《せい》」の 字《じ》・まとめる
    picture-read-off: 絵《え》グラフ・読《よ》む
    picture-compare: 絵《え》グラフ・くらべる
    picture-total: 絵《え》グラフ・まとめる
    picture-between-ticks: 絵《え》グラフ・数字《すうじ》の ない 目《め》もり
    bar-read-off: ぼうグラフ・読《よ》む
    bar-compare: ぼうグラフ・くらべる
    bar-total: ぼうグラフ・まとめる
    bar-between-ticks: ぼうグラフ・数字《すうじ》の ない 目《め》もり
    line-read-off: 折《お》れ線《せん》グラフ・読《よ》む
    line-compare: 折《お》れ線《せん》グラフ・くらべる
    line-total: 折《お》れ線《せん》グラフ・まとめる
    line-between-ticks: 折《お》れ線《せん》グラフ・数字《すうじ》の ない 目《め》もり
    two-way-read-off: 二次元《にじげん》の 表《ひょう》・読《よ》む
    two-way-compare: 二次元《にじげん》の 表《ひょう》・くらべる
    two-way-total: 二次元《にじげん》の 表《ひょう》・まとめる
    two-way-calculate: 二次元《にじげん》の 表《ひょう》・計算《けいさん》する
    pie-read-off: 円《えん》グラフ・読《よ》む
    pie-compare: 円《えん》グラフ・くらべる
    pie-total: 円《えん》グラフ・まとめる
    pie-calculate: 円《えん》グラフ・計算《けいさん》する
    line-plot-read-off: ドットプロット・読《よ》む
    line-plot-compare: ドットプロット・くらべる
    line-plot-total: ドットプロット・まとめる
    line-plot-calculate: ドットプロット・計算《けいさん》する
    histogram-read-off: ヒストグラム・読《よ》む
    histogram-compare: ヒストグラム・くらべる
    histogram-total: ヒストグラム・まとめる
    histogram-calculate: ヒストグラム・計算《けいさん》する
    box-plot-read-off: 箱《はこ》ひげ図《ず》・読《よ》む
    box-plot-compare: 箱《はこ》ひげ図《ず》・くらべる
    box-plot-total: 箱《はこ》ひげ図《ず》・まとめる
  draw:
    sort: 数《かず》しらべ
    tally: 「正《せい》」の 字《じ》
    picture-ones: 絵《え》グラフ・1ずつ
    picture-scaled: 絵《え》グラフ・1ずつで ない 目《め》もり
    picture-between-ticks: 絵《え》グラフ・数字《すうじ》の ない 目《め》もり
    bar-ones: ぼうグラフ・1ずつ
    bar-scaled: ぼうグラフ・1ずつで ない 目《め》もり
    bar-between-ticks: ぼうグラフ・数字《すうじ》の ない 目《め》もり
    line-ones: 折《お》れ線《せん》グラフ・1ずつ
    line-scaled: 折《お》れ線《せん》グラフ・1ずつで ない 目《め》もり
    line-between-ticks: 折《お》れ線《せん》グラフ・数字《すうじ》の ない 目《め》もり
    line-plot-ones: ドットプロット・1ずつ
    line-plot-scaled: ドットプロット・1ずつで ない 目《め》もり
    histogram: ヒストグラム
    box-plot: 箱《はこ》ひげ図《ず》
  average:
    mean: 平均《へいきん》
    median: 中央値《ちゅうおうち》
    mode: 最頻値《さいひんち》
    range: はんい
    iqr: 四分位《しぶんい》はんい
    mad: 平均《へいきん》との 差《さ》の 平均《へいきん》
    summary: 中心《ちゅうしん》と ちらばり
    decimal-mean: 小数《しょうすう》に なる 平均《へいきん》
    mean-with-zero: 0を ふくむ 平均《へいきん》
    median-of-two: まん中《なか》が 2つ
    missing-value: 平均《へいきん》から 値《あたい》を 求《もと》める
task_name: {read: グラフを読む, draw: グラフをかく, average: 平均・代表値}
level_help:
  starter: 値を読む。絵を仲間に分けて数える
  easy: 比べる。1目もりが1のグラフをかく。整数になる平均
  medium: 合計を求める。1目もりが2や5のグラフをかく。小数になる平均
  hard: 数字のない目もりを読む。箱ひげ図。平均から値を求める
  expert: 四分位範囲と平均偏差
option: {kind: グラフの種類, step: 目もりの間隔, measure: 求める値}
choice:
  kind:
    sort: 数しらべ
    tally: 「正」の字
    picture: 絵グラフ
    bar: ぼうグラフ
    line: 折れ線グラフ
    two-way: 二次元の表
    pie: 円グラフ
    line-plot: ドットプロット
    histogram: ヒストグラム
    box-plot: 箱ひげ図
  measure:
    mean: 平均
    median: 中央値
    mode: 最頻値
    range: はんい
    iqr: 四分位はんい
    mad: 平均との差の平均
    summary: 中心とちらばり
message:
  odd_kind:
    - この形式には `{value}` のグラフはありません
    - "`task` を変えるか、次から選んでください: {choices}"
  odd_step:
    - "`{kind}` のグラフには、この間隔は使えません"
    - ドットプロットは 1、1/2、1/4、1/8、ほかの目もりは整数にします。正の字、数しらべ、表、円グラフには間隔はありません。
  odd_setting:
    - この題材には `{kind}` のグラフはありません
    - "`setting` を次から選んでください: {choices}"
  odd_names:
    - グラフには、ちがう名前が2～{limit}個と、名前ごとに値が1つ（二次元の表では2つ）必要です
    - "`kind=bar names=赤,青,緑 values=6,9,4` のように入力してください。"
  not_whole:
    - 整数でない数を表せるのは、ドットプロットだけです
    - 整数にするか、`kind=line-plot` にしてください。
  off_scale:
    - 間隔が {step} の目もりでは、正確に読めない値があります
    - "`step` を変えるか、目もりにのる値にしてください。"
  too_high:
    - "{value} は、このグラフで表せる {limit} をこえています"
    - 値を小さくするか、`step` を大きくするか、グラフの種類を変えてください。
  too_wide:
    - 横の軸の数が {limit} 個をこえてしまいます
    - "`step` を大きくするか、値のちらばりを小さくしてください。"
  too_many_alike:
    - 同じところに入る値が {limit} 個をこえています
    - 値を減らすか、`step` を小さくしてください。
  too_few:
    - 値は {least} 個以上必要です
    - コンマで区切って、値を増やしてください。
  odd_shares:
    - 円グラフの目もりは5%ごとですが、5%の倍数でない割合があります
    - 20,10,6,4 のように、どれも合計の5%、10%、15%…になる値にしてください。
  unused:
    - "`{kind}` では `{name}` は使いません"
    - "`{name}` を消してください。"
  odd_ask:
    - "`{value}` は、この種類のグラフの問いではありません"
    - "次から選んでください: {choices}。ITEM（項目）と ROW（行）は1から数え、PLACE は軸の上の数です。"
  not_shown:
    - "`{value}` は、同じものを2回指しているか、グラフにないものを指しています"
    - 項目と行は1から数え、数は軸の上にあるものにしてください。
  tie:
    - 同じ値があるため、`{value}` の答えが1つに決まりません
    - 値か問いを変えてください。
  reversed:
    - "`{value}` の答えが0より小さくなります"
    - 大きいほうを先に書くか、問いを変えてください。
  hidden_twice:
    - 1つの列で2つの数がかくれています
    - "`missing` は1つの列に1回までにしてください。"
  nothing_to_ask:
    - このグラフでは、答えのちがう3つの問いが見つかりませんでした
    - "`ask=value:1,total` のように、問いを指定してください。"
  no_mode:
    - 最頻値が1つに決まりません
    - 値を1つ重ねるか、求めるものを変えてください。
  no_fractions:
    - 平均や代表値を求められるのは、整数と小数だけです
    - 分数を小数に直してください。
  mean_too_low:
    - 平均が {value} だと、かくれた値が0より小さくなります
    - "`mean` を大きくするか、値を小さくしてください。"
