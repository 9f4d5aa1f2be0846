# japanese.py explains the readings in 《》 and the spaces.
mixed_title: 算数《さんすう》 プリント
field:
  name: 名前《なまえ》
  date: 月《がつ》|日《にち》
  class: 年|組《ねん|くみ》
  number: 番《ばん》
  time: 分《ふん》|秒《びょう》
  score: / {count}
answers: 答《こた》え
example: 例《れい》
day: "{day}日目《にちめ》"
sheet: プリント{number}
seed: シード {seed}
version: タイプ {version}
key_note: 答《こた》えは 太字《ふとじ》と 下線《かせん》、○や 線《せん》で しめして います。
lowest_terms: 約分《やくぶん》できる ときは、約分《やくぶん》しましょう。
level: {starter: 入門《にゅうもん》, easy: やさしい, medium: ふつう, hard: むずかしい, expert: 発展《はってん》}
printer_check: {cm: 100%で 印刷《いんさつ》すると 5cm, in: 100%で 印刷《いんさつ》すると 2インチ}
self_check:
  bank: 答《こた》えを 見《み》つけて、線《せん》で 消《け》しましょう。1つ のこります。
  secret: 答《こた》えを 表《ひょう》から さがして、その 文字《もじ》を 番号《ばんごう》の 上《うえ》に 書《か》きましょう。
same_answers: どの プリントも 答《こた》えは 同《おな》じです。
book: {title: 算数《さんすう》 ドリル, contents: もくじ, days: "{first}～{last}日目《にちめ》"}
strand:
  number: 数《かず》
  arithmetic: 計算《けいさん》
  fractions: 分数《ぶんすう》
  measures: 測定《そくてい》
  geometry: 図形《ずけい》
  data: データ
  stories: 文章題《ぶんしょうだい》
  puzzles: パズル
review: あなたの 練習《れんしゅう》プリント
in_section: "大問《だいもん》{number}：{text}"
moved: "{was} → {now}（{total}問《もん》中《ちゅう》{right}問《もん》 正解）"
skill_name: "{title}：{skill}"
report:
  title: 採点《さいてん》の まとめ
  count: {marked: "採点《さいてん》ずみ{count}人《にん》", absent: "欠席《けっせき》{count}人《にん》", unmarked: "未採点《みさいてん》{count}人《にん》"}
  state: {absent: 欠席《けっせき》, unmarked: 未採点《みさいてん》}
  skills: まちがいの 多《おお》かった 内容《ないよう》
  none_missed: まちがいは ありませんでした。
  missed: "{total}問《もん》中《ちゅう》{missed}問《もん》の まちがい（{count}人《にん》）"
  where: 例《れい》：プリント{sheet}の {number}番《ばん》
  pupils: 児童《じどう》ごとの 結果《けっか》
  pupils_note: 3/4は、4問《もん》中《ちゅう》3問《もん》の まちがいです。「–」は、その 問題《もんだい》が なかった ことを 表《あらわ》します。
  all: 全体《ぜんたい》
  groups: グループ
  groups_note: 同《おな》じ 内容《ないよう》で 2問《もん》以上《いじょう》、かつ 半分《はんぶん》以上《いじょう》を まちがえた 児童《じどう》です。問題数《もんだいすう》が 少《すく》ないので、目安《めやす》として ください。
  more_groups: "ほかに {count}グループ あります。"
  no_groups: あてはまる 児童《じどう》は いません。
  comma: 、
of_task: "{title}（{task}）"
