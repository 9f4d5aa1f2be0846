name: お金《かね》
summary: お金を数える、ちょうどはらう、おつりを求める練習です。円、ドル、ポンド、ユーロに対応します。
title:
  count: いくら あるかな
  pay: ちょうど はらおう
  change: おつりは いくら
task:
  count: お金《かね》は いくら ありますか。
  pay: ちょうど はらえるように、お金《かね》を ○で かこみましょう。
  change: おつりは いくらですか。
yen: "{amount}円《えん》"
both: "{whole}と{small}"
paid: 出《だ》す お金《かね》
change: おつり
other_ways: ほかの はらい方《かた》でも よい
for_example: （例《れい》）{way}
you_have: "{money} あります。ぜんぶで いくらですか。"
list: "{others}、{last}"
comma: 、
coins: "{value}玉《だま》が {count}まい"
notes: "{value}さつが {count}まい"
us_coins:
  "1": 1セントが {count}まい
  "5": 5セントが {count}まい
  "10": 10セントが {count}まい
  "25": 25セントが {count}まい
why:
  one_kind: "{coin}ずつ 数《かぞ》えます。"
  largest_first: いちばん 大《おお》きい {coin}から じゅんに 数《かぞ》えます。
  large: 大《おお》きい お金《かね》は {steps}
  small: 小《ちい》さい お金《かね》は {steps}
  together: 合《あ》わせて {total}です。
  pay: ねだんを こえない いちばん 大《おお》きい {coin}から えらびます。
  pay_without: "{coin}を 使《つか》うと うまく はらえないので、小《ちい》さい お金《かね》から えらびます。"
  count_up: "{cost}から たして いきます。"
  change: おつりは {change}です。
  take_away: 出《だ》す お金《かね》から 代金《だいきん》を ひきます。
skill:
  count:
    one-kind: 同《おな》じ お金《かね》
    largest-first: 大《おお》きい じゅん
    unsorted: ばらばらの お金《かね》
    two-units: おさつと こぜに
    exchanging: くり上《あ》がりが ある
  pay:
    two-coins: 2まいまで
    largest-first: 大《おお》きい じゅん
    coin-lacking: 小《ちい》さい お金《かね》で 作《つく》る
    two-units: おさつと こぜに
  change:
    one-jump: 1つの 位《くらい》の ひき算《ざん》
    by-way-of-ten: くり下《さ》がりが ある
    two-units: おさつで はらう
    several-things: 代金《だいきん》を 合《あ》わせる
task_name: {count: お金を数える, pay: お金を選ぶ, change: おつりを求める}
level_help:
  starter: 同じ硬貨だけ。2枚ではらう。1つの位だけのおつり
  easy: 大きい順に並んだ硬貨。くり下がりのあるおつり
  medium: ばらばらの硬貨。足りない硬貨を小さい硬貨で作る。お札ではらうおつり
  hard: お札と硬貨。2つ買ったときのおつり
  expert: 硬貨だけで1000円をこえる
option: {max: いちばん大きい数, coins: 使うお金, decimal: 小数で書く, words: 文で出す}
message:
  no_such_coin:
    - この通貨には {value} の硬貨やお札がありません
    - 円、セント、ペンスの単位で、{choices} から選んでください。
  no_decimals:
    - 円は小数では書きません
    - "`decimal` を消すか、ほかの通貨にしてください。"
  cannot_pay:
    - このお金では {price} をちょうどはらえません
    - "`purse` にお金を足すか、`price` を変えてください。単位は円、セント、ペンスです。"
  no_change:
    - 代金 {cost} に {paid} を出しても、おつりはありません
    - "`paid` を大きくするか、`prices` を小さくしてください。単位は円、セント、ペンスです。"
