name: 分数《ぶんすう》
summary: 図と分数、等しい分数、約分、通分、仮分数と帯分数、分数と小数、数の何分のいくつ、わり算と分数を練習します。
title:
  name: 分数《ぶんすう》で 表《あらわ》そう
  shade: 分数《ぶんすう》の 大《おお》きさ
  equivalent: 大《おお》きさの 等《ひと》しい 分数《ぶんすう》
  simplify: 約分《やくぶん》
  common: 通分《つうぶん》
  mixed: 仮分数《かぶんすう》と 帯分数《たいぶんすう》
  decimal: 分数《ぶんすう》と 小数《しょうすう》
  of: もとの 数《かず》と 分数《ぶんすう》
  quotient: わり算《ざん》と 分数《ぶんすう》
task:
  name: 色《いろ》の ついた ところは、もとの 大《おお》きさの どれだけですか。分数《ぶんすう》で 書《か》きましょう。
  shade: 分数《ぶんすう》の 大《おお》きさだけ 色《いろ》を ぬりましょう。どこを ぬっても かまいません。
  equivalent: □に あてはまる 数《かず》を 書《か》きましょう。
  simplify: 約分《やくぶん》して、できるだけ かんたんな 分数《ぶんすう》に しましょう。
  common: できるだけ 小《ちい》さい 分母《ぶんぼ》で 通分《つうぶん》しましょう。
  mixed: 仮分数《かぶんすう》は 帯分数《たいぶんすう》か 整数《せいすう》に、帯分数《たいぶんすう》は 仮分数《かぶんすう》に なおしましょう。
  decimal: 分数《ぶんすう》は 小数《しょうすう》で、小数《しょうすう》は 分数《ぶんすう》で 表《あらわ》しましょう。
  of: □に あてはまる 数《かず》を 書《か》きましょう。
  quotient: □に あてはまる 数《かず》を 書《か》きましょう。商《しょう》は 分数《ぶんすう》で 表《あらわ》します。
convert:
  mixed: 帯分数《たいぶんすう》か 整数《せいすう》に なおしましょう。
  improper: 仮分数《かぶんすう》に なおしましょう。
  decimal: 小数《しょうすう》で 表《あらわ》しましょう。
  fraction: 分数《ぶんすう》で 表《あらわ》しましょう。
each_is_one: 1つの 形《かたち》を 1と します。
unit: {"2": 2分《ぶん》の1, "3": 3分《ぶん》の1, "4": 4分《ぶん》の1, "8": 8分《ぶん》の1}
any_parts: どの {count}こでも よい
any_counters: どの {count}こでも よい
or: または {form}
and: "{others}と {last}"
list_comma: と
comma: ","
of: "{amount}|の|{fraction}|は|{part}"
shared: "{count}こを {shares}人《にん》で 等分《とうぶん》します。\n色《いろ》の ところが ひとり分《ぶん》です。"
story:
  pizza: "{shares}人《にん》で {amount}の ピザを 等分《とうぶん》します。ひとり分《ぶん》は 何《なん》まいですか。"
  juice: "{amount}の ジュースを {shares}この 入《い》れものに 等分《とうぶん》します。1こ分《ぶん》は 何《なん》Lですか。"
  ribbon: "{amount}の リボンを {shares}等分《とうぶん》します。1本《ぽん》の 長《なが》さは 何《なん》mですか。"
  clay: "{shares}人《にん》で {amount}の ねん土《ど》を 等分《とうぶん》します。ひとり分《ぶん》は 何《なん》kgですか。"
  rice: "{amount}の 米《こめ》を {shares}まいの ふくろに 等分《とうぶん》します。1ふくろ分《ぶん》は 何《なん》kgですか。"
  water: "{shares}この バケツに {amount}の 水《みず》を 等分《とうぶん》します。1こ分《ぶん》は 何《なん》Lですか。"
amount: {pizza: "{count}まい", juice: "{count}L", ribbon: "{count}m", clay: "{count}kg", rice: "{count}kg", water: "{count}L"}
share_in: {pizza: まい, juice: L, ribbon: m, clay: kg, rice: kg, water: L}
why:
  name: "同《おな》じ 大《おお》きさ {parts}こに 分《わ》けて います。|{unit}の {shaded}こ分《ぶん》です。"
  name_set: "全部《ぜんぶ》で {parts}こ あります。|{unit}の {shaded}こ分《ぶん》です。"
  shade: 1こ分《ぶん》は {unit}です。|{shaded}こ分《ぶん》 ぬります。
  shade_other: "{fraction} = {equal} なので、|{parts}この うち {shaded}こ ぬります。"
  multiply: 分母《ぶんぼ》と 分子《ぶんし》に {factor}を かけます。|{start} = {end}
  divide: 分母《ぶんぼ》と 分子《ぶんし》を {factor}で わります。|{start} = {end}
  simplify: 最大公約数《さいだいこうやくすう》の {factor}で わります。|{start} = {end}
  already: これより かんたんには なりません。
  common: "{denominators}の 最小公倍数《さいしょうこうばいすう》は {common}"
  expand: 分母《ぶんぼ》と 分子《ぶんし》を {factor}倍《ばい》して {start} = {end}
  to_mixed: "{one}で 1に なります。|{above} {divide} {below} = {whole} あまり {rest} なので {mixed}"
  to_whole: "{one}で 1に なります。|{above} {divide} {below} = {whole}"
  to_improper: "1は {one}です。|{below} {times} {whole} + {rest} = {above} なので {improper}"
  equal: "{start} = {end}"
  quotient: 分子《ぶんし》を 分母《ぶんぼ》で わります。|{start} = {above} {divide} {below} = {end}
  places: "{unit} = {place} なので、{start} = {end}"
  share: "{amount}の {unit}は {amount} {divide} {below} = {share}"
  shares: "{fraction}は {share} {times} {above} = {part}"
  share_of_part: "もとの 数《かず》の {unit}は {part} {divide} {above} = {share}"
  whole: もとの 数《かず》は {share} {times} {below} = {amount}
  sharing: "1こを {below}等分《とうぶん》すると {unit}です。|その {above}こ分《ぶん》で {end}"
  shared_amount: "全体《ぜんたい》の 量《りょう》を、分《わ》ける 数《かず》で わります。|{above} {divide} {below} = {end}"
  to_fraction: "わられる 数《かず》が 分子《ぶんし》、わる 数《かず》が 分母《ぶんぼ》です。|{above} {divide} {below} = {end}"
  to_division: "分子《ぶんし》を 分母《ぶんぼ》で わる 式《しき》に します。|{end} = {above} {divide} {below}"
skill:
  name:
    unit: 1こ分《ぶん》
    several-parts: いくつ分《ぶん》
    scattered: はなれた ところ
    set: ものの 集《あつ》まり
    over-one: 1より 大《おお》きい
  shade:
    unit: 1こ分《ぶん》
    several-parts: いくつ分《ぶん》
    other-parts: 分《わ》け方《かた》が ちがう
    over-one: 1より 大《おお》きい
  equivalent: {bars: 図《ず》を 見《み》て, multiply: かける, divide: わる, two-steps: わって かける}
  simplify:
    already-lowest: 約分《やくぶん》できない
    one-step: 2、3、5で わる
    several-steps: 何回《なんかい》も われる
    hidden-factor: 7、11、13など
    over-one: 1より 大《おお》きい
  common:
    multiple: 一方《いっぽう》が 倍数《ばいすう》
    product: 分母《ぶんぼ》どうしを かける
    shared-factor: 公約数《こうやくすう》が ある
    three: 3つの 分数《ぶんすう》
  mixed: {to-mixed: 帯分数《たいぶんすう》に, to-whole: 整数《せいすう》に, to-improper: 仮分数《かぶんすう》に}
  decimal:
    tenths: 分母《ぶんぼ》が 10
    hundredths: 分母《ぶんぼ》が 100
    thousandths: 分母《ぶんぼ》が 1000
    zero-after-the-point: 小数点《しょうすうてん》の 次《つぎ》が 0
    other-denominators: いろいろな 分母《ぶんぼ》
    reduce: 約分《やくぶん》が ある
  of: {unit: 1こ分《ぶん》, several-parts: いくつ分《ぶん》, the-whole: もとの 数《かず》}
  quotient:
    sharing: 図《ず》を 見《み》て
    under-one: 1より 小《ちい》さい
    over-one: 1より 大《おお》きい
    to-division: わり算《ざん》の 式《しき》に
    story: 文章題《ぶんしょうだい》
task_name:
  name: 図を分数で表す
  shade: 色をぬる
  equivalent: 等しい分数
  simplify: 約分
  common: 通分
  mixed: 仮分数と帯分数
  decimal: 分数と小数
  of: 数の何分のいくつ
  quotient: わり算と分数
level_help:
  starter: 図の1つ分。図の助けつき
  easy: かんたんな1回の手順
  medium: はなれた部分、わる場合、整数部分が2以上、分母が100、2回の手順
  hard: 1より大きい分数、見つけにくい公約数、もとの数を求める問題
  expert: 3つの分数の通分
option: {denominators: 分母, picture: 図, to: なおす形, reduce: 約分する, max: もとの数の上限}
choice:
  picture: {bar: テープ, circle: 円, grid: ます目, square: 三角形に分けた正方形, set: おはじき}
  to: {mixed: 帯分数, improper: 仮分数, decimal: 小数, fraction: 小数から分数}
message:
  not_a_fraction:
    - "`{value}` はここで使える分数ではありません"
    - 分母も分子も1から {most} までにして、`3/4` のように入力してください。帯分数をなおす問題では、分数の前に `whole=1` をつけます。
  not_a_decimal:
    - "`{value}` はここで使える小数ではありません"
    - 0より大きく100より小さい、小数第三位までの小数を `0.75` のように入力してください。
  other_task:
    - "`to: {value}` は `{task}` の形式で使います"
    - "`task` か `to` を変えてください。"
  cannot_cut:
    - 図 `{picture}` は {parts} 等分できません
    - bar、circle、set は {most} まで、square は2、4、8、grid は縦横とも10までです。
  too_many_shaded:
    - "{found} こ分に色がつきますが、図には {most} こ分しかありません"
    - 数を小さくしてください。形は2つまで、おはじきは1組までです。
  wrong_places:
    - "`at` が図に合いません"
    - 1から {parts} までの異なる番号を {found} こ並べるか、`at` を消してください。
  no_whole_parts:
    - "{parts} 等分した図では {fraction} をぬれません"
    - "`parts` を、分母の倍数で2以上の数にしてください。"
  one_blank:
    - 空らんはちょうど1つにします
    - "`1/2 = _/4` か `3/4 of 12 = _` のように入力してください。"
  no_term:
    - 空らんの数が {value} になります
    - "{most} までの整数になるように、数を変えてください。"
  no_bars:
    - テープ図で表せるのは、{most} 等分までの、1以下の分数です
    - "`with bars` を消すか、数を小さくしてください。"
  nothing_to_match:
    - 通分には、分母のちがう分数が2つか3つ必要です
    - "`fractions=1/2,2/3` のように入力してください。"
  not_lowest:
    - "{value} は約分できるので、いちばん小さい分母が1つに決まりません"
    - "{lowest} にしてください。"
  large_common:
    - 通分した分母が {value} になります
    - 最小公倍数が {most} までになる分母にしてください。
  not_mixed:
    - "{value} は仮分数でも帯分数でもありません"
    - "`fraction=7/4` か `whole=1 fraction=3/4` のように入力してください。"
  one_to_convert:
    - この形式では、分数か小数のどちらか一方をなおします
    - "`convert=3/4`、`whole=1 convert=3/4`、`decimal=0.75`、`decimal=0.75 reduce=true` のように入力してください。"
  no_tenths:
    - テープ図で表せるのは、1を10等分した数です
    - "`bar` を消すか、0.3 のような数にしてください。"
  long_decimal:
    - "{value} は、小数点以下 {most} けたまでの小数で正確に表せません"
    - 分母を2、4、5、8、10、20、100などにしてください。
  no_share:
    - "{value} は {divisor} でわり切れません"
    - "{divisor} の倍数にしてください。答えが分数になる問題は、`drill` のかけ算で作れます。"
  no_things:
    - 絵で表せるのは、もとの数が {most} こずつ {groups} 組までの、1以下の分数です
    - "`with` と絵の名前を消すか、数を小さくしてください。"
  one_form:
    - "`find`、`picture`、`story` は、どれか1つだけ指定できます"
    - ほかの指定を消してください。
  no_sharing:
    - 図にできるのは、{wholes}こまでを{most}人までで分ける場合です
    - 図の指定を消すか、数を小さくしてください。
  other_terms:
    - わり算の式には、分子か分母の一方をそのまま書き、もう一方を空欄にします
    - "`3/4 = _ ÷ 4` や `3/4 = 3 ÷ _` のように入力してください。"
