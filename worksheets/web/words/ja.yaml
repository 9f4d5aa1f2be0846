tagline: 答えを検算ずみの算数プリント
open: 保存したファイルを開く
gallery: 単元の一覧
choose: 学年と単元を選んでください
grade: "{n}年生"
kindergarten: 年長
any_grade: パズル
grades: 学年
country: カリキュラム
countries: {us: アメリカ, england: イングランド, japan: 日本, germany: ドイツ}
none_here: このカリキュラムには、その学年のプリントがまだありません。
blank_start: 白紙から作る
resume: 前回のプリントの続きから
problems: 問題
page_settings: 用紙と見た目
class: クラス
more: くわしい設定
own: 自作の問題
own_help: 空きは _ で表し、問題の間は1行あけます。例：{example}
add: セクションを追加
add_kind: 追加する問題の種類
remove: 削除
up: 上へ
down: 下へ
auto: 自動
custom: ファイルの設定のまま
any_level: おまかせ
mixed: 組み合わせ…
rising: 日ごとに難しく…
from: はじめ
to: おわり
bound_help: "3、2-4、[2, 5] など"
fill_page: ページいっぱい
names: 名前（1行に1人）
names_help: 表計算ソフトから貼り付けもできます。名前はこのパソコンの外へ出ません。
upload: 名簿を読み込む
use_readings: 名前をふりがなで印刷する
which_sheet: シート
which_column: 名前の列
try_again: もう一度読み込む
kept: ファイルにあったその他の設定
book_note: 何日分かをまとめた本です。日ごとの内容を変えるには、設定ファイルを保存して編集してください。
record_note: 記録から開いた問題です。変えられるのは用紙と見た目だけです。
preview: プレビュー
sheet: 問題
key: 解答
new_problems: 別の問題にする
download_both: 問題と解答をダウンロード
download: {label: 個別に保存：, sheet: 問題, key: 解答, record: 記録, config: 設定}
previous: 前のページ
next: 次のページ
page_of: "{page} / {pages}"
partial: "{sheets}枚のうち、はじめの{shown}枚を表示しています。"
working: ファイルを作っています…
stale: 直すところがあります。表示しているのは、直前に作れたプリントです。
line: "{line}行目："
offline: プログラムが応答しません。worksheets serve でもう一度起動してください。
stop: 。
"yes": "はい"
"no": "いいえ"
remedy:
  no_value: 入力してください。
  unprintable: この文字を消してください。
  unprintable_name: 別の字で書いてください。
  unknown_pupil_level: レベルの名前か1〜5にするか、空欄にしてください。
  which_column: 1行目に「氏名」などの見出しを加えるか、ファイルを読み込んで列を選んでください。
  which_sheet: 下の欄で選んでください。
option:
  collate: ならべ方
  cover: 表紙ともくじ
  key_at_back: 巻末に答えをつける
  same_answers: どのプリントも同じ答えにする
  title: タイトル
  language: 言語
  country: 国
  grade: 学年
  paper: 用紙
  layout: レイアウト
  key: 解答の形式
  duplex: 両面印刷する
  shuffle: となりのセクションとまぜる
  swap: 作り直す問題の番号
  seed: シード
  sheets: 枚数
  pages: 1枚のページ数の上限
  versions: クラスで使う種類の数
  levels: 見た目が同じレベル別プリント
section:
  answer_bank: 答えのリスト
  secret: ひみつの言葉
  task: 問題の形式
  level: レベル
  mix: レベルごとの問題数
  ramp: レベルの上がり方
  count: 問題数
  order: 並び順
  title: 見出し
  instructions: 自分で書く問題文
  lines: 後につける罫線の数
  example: はじめに例題をつける
  given: 自作の問題
choice:
  collate: {day: 日ごと, pupil: 児童ごと}
  language: {en: English, ja: 日本語, de: Deutsch}
  paper: {a3: A3, a4: A4, a5: A5, b4: B4, b5: B5, letter: レター, legal: リーガル}
  key: {filled: 答えを記入, steps: 解き方つき, compact: 丸つけ用の一覧}
  order: {rising: やさしい順, shuffled: ばらばら, ascending: 小さい順, descending: 大きい順}
  layout: {standard: 標準, large-print: 大きな文字, compact: 省スペース, binder: とじしろつき, landscape: 横向き, two-up: 2面付け, timed: タイム計測, review: まとめ（2段）}
