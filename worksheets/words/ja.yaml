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
key_note: 答《こた》えは 太字《ふとじ》と 下線《かせん》で しめして います。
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
