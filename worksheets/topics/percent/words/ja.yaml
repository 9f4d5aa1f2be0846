name: 割合《わりあい》
summary: 比べられる量、割合、もとにする量、百分率と歩合、値引きの計算を練習します。
title:
  of: くらべられる 量《りょう》を もとめる
  convert: 割合《わりあい》の 表《あらわ》し方《かた》
  rate: 割合《わりあい》を もとめる
  whole: もとに する 量《りょう》を もとめる
  change: ねびきと ねあげ
task:
  of: □に あてはまる 数《かず》を もとめましょう。
  convert: 同《おな》じ 割合《わりあい》を、ほかの 表《あらわ》し方《かた》で 書《か》きましょう。
  convert_reduced: 同《おな》じ 割合《わりあい》を、ほかの 表《あらわ》し方《かた》で 書《か》きましょう。分数《ぶんすう》は 約分《やくぶん》しましょう。
  rate: 割合《わりあい》を 百分率《ひゃくぶんりつ》で もとめましょう。
  whole: もとに する 量《りょう》を もとめましょう。
  change: ねだんが つぎの ように かわります。□に あてはまる 数《かず》を もとめましょう。
  change_down: つぎの 品物《しなもの》を ねびきして 売《う》ります。□に あてはまる 数《かず》を もとめましょう。
  change_up: つぎの 品物《しなもの》を ねあげします。□に あてはまる 数《かず》を もとめましょう。
statement:
  of: "{whole}の {percent}は {part}です。"
  rate: "{part}は {whole}の {percent}です。"
  whole: "{whole}の {percent}は {part}です。"
unit:
  percent: "{amount}%"
  dollar: "{amount}ドル"
  pound: "{amount}ポンド"
  euro: "{amount}ユーロ"
  yen: "{amount}円《えん》"
  m: "{amount}m"
  kg: "{amount}kg"
  g: "{amount}g"
  person: "{amount}人《にん》"
  person_again: "{amount}人《にん》"
wari: {wari: "{count}割《わり》", bu: "{count}分《ぶ》", rin: "{count}厘《りん》"}
wari_gap: ""
form:
  fraction: 分数《ぶんすう》
  hundredths: 分数《ぶんすう》
  decimal: 小数《しょうすう》
  percent: 百分率《ひゃくぶんりつ》
  wari: 歩合《ぶあい》
item:
  any: ねだん
  book: 本《ほん》
  cap: ぼうし
  ball: ボール
  shirt: シャツ
  cake: ケーキ
  umbrella: かさ
  game: ゲーム
  bag: リュック
  shoes: くつ
  watch: うで時計《どけい》
  jacket: 上着《うわぎ》
  racket: ラケット
  tent: テント
  bike: 自転車《じてんしゃ》
now: 今《いま》は {price}
down: "{rate}引《び》き"
up: "{rate}ねあげ"
label:
  down: 安《やす》く なる 分《ぶん》
  up: 高《たか》く なる 分《ぶん》
  new: 代金《だいきん》
  old: もとの ねだん
why:
  of_decimal: もとに する 量《りょう》 × 割合《わりあい》 で もとめます。
  whole_decimal: くらべられる 量《りょう》 ÷ 割合《わりあい》 で もとめます。
  of_at_once: "{percent}は {count}等分《とうぶん》した 1つ分《ぶん》なので、{count}で わります。"
  whole_at_once: "{percent}は {count}等分《とうぶん》した 1つ分《ぶん》なので、{count}を かけます。"
  through: まず {first}を もとめて、それから {then}を もとめます。
  rate: くらべられる 量《りょう》 ÷ もとに する 量《りょう》 の 答《こた》えを 100倍《ばい》します。
  from_decimal: 0.01が 1%なので、小数《しょうすう》を 100倍《ばい》します。
  to_decimal: 1%が 0.01なので、%の 数《かず》を 100で わります。
  wari: 0.1が 1割《わり》、0.01が 1分《ぶ》、0.001が 1厘《りん》です。
  down: 安《やす》く なる 分《ぶん》を もとめて、もとの ねだんから ひきます。
  up: 高《たか》く なる 分《ぶん》を もとめて、もとの ねだんに たします。
  factor: 代金《だいきん》は もとの ねだんの {percent}に なります。
  old: 今《いま》の ねだんは もとの {percent}なので、わり算《ざん》で もとめます。
skill:
  of: &steps
    one-step: かんたんな 割合《わりあい》
    tens-and-fives: 5%きざみ
    any-percent: 1%きざみ
    over-100: 100%より 大《おお》きい
  rate: *steps
  whole: *steps
  convert:
    two-digits: 2けたの %
    under-10: 10%より 小《ちい》さい
    whole-tens: 10%きざみ
    100-or-more: 100%以上《いじょう》
    part-of-a-percent: 小数《しょうすう》の %
  change: {discount: ねびき, rise: ねあげ, old-price: もとの ねだん}
task_name: {of: 比べられる量, convert: 百分率・歩合・小数, rate: 割合, whole: もとにする量, change: 値引きと値上げ}
level_help:
  starter: テープ図や100ますの図つき
  easy: 10%、20%、25%、50%。2けたの百分率。値引き額を先に求める
  medium: 5%きざみ。5%と0.5の区別。代金を一度に求める
  hard: 1%きざみ、100%より大きい割合、12.5%など
  expert: 代金からもとの値段を求める
option: {percents: 使う百分率, max: もとにする量の上限, units: 単位をつける, forms: 表し方, direction: 値段の変化, working: 式を書く行数}
choice:
  forms: {fraction: 約分した分数, hundredths: 分母が100の分数, decimal: 小数, percent: 百分率, wari: 歩合}
  direction: {down: 値引き, up: 値上げ}
message:
  odd_rate:
    - "{value} は変換できません"
    - 3/4、0.75、75%、7割5分 のように入力してください。0より大きく1000%以下で、小数第五位までで終わる数が使えます。
  no_wari:
    - "{value}% は割・分・厘では表せません"
    - 小数第一位までの百分率にしてください。
  no_hundredths:
    - "{value} は分母が100の分数では表せません"
    - かわりに `fraction` を指定してください。
  same_form:
    - "{value} はすでに、求める表し方になっています"
    - "`to` からその表し方を外してください。"
  one_form:
    - 変換には、ちがう表し方が2つ必要です
    - "`decimal, percent` のように2つ以上指定してください。"
  no_bar:
    - テープ図で表せるのは100%未満だけです
    - "`with a bar` を外してください。"
  no_square:
    - 100ますの図で表せるのは、100までの整数の百分率だけです
    - "`square` を外してください。"
  no_price_left:
    - "{value}%引きでは代金が残りません"
    - 100%未満の値引きにしてください。
