open: ファイルを開く
gallery: プリントをさがす
choose: 学年と単元を選んでください
grade: '{n}年生'
kindergarten: 年長
year: '{n}年生'
reception: 年長
any_grade: パズル
grades: 学年
country: カリキュラム
blank_start: 白紙から作る
resume: 続きから：{name}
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
from: はじめ
to: おわり
bound_help: 3、2-4、[2, 5] など
fill_page: ページいっぱい
names: 名前（1行に1人）
names_help: 表計算ソフトから貼り付けもできます。名前はこのパソコンの外へ出ません。
upload: 名簿を読み込む
use_readings: 名前をふりがなで印刷する
kept: ファイルにあったその他の設定
record_note: 印刷ずみの問題です。変えられるのは用紙と見た目だけです。
preview: プレビュー
sheet: 問題
key: 解答
new_problems: 別の問題にする
download_both: 問題と解答をダウンロード
previous: 前のページ
next: 次のページ
page_of: '{page} / {pages} ページ'
partial: '{sheets}枚のうち、はじめの{shown}枚を表示しています。'
working: ファイルを作っています…
stale: 表示しているのは、直前に作れたプリントです。
line: '{line}行目：'
offline: プログラムが応答しません。もう一度起動すると、このまま続けられます。入力した内容は残っています。
stop: 。
'yes': はい
'no': いいえ
my_sheets: マイプリント
my_classes: マイクラス
strands: 領域
all_strands: すべて
search: 単元の名前か、プリントの下にあるコードでさがす
none_found: 見つかりませんでした。別の言葉でためしてください。
untitled: 新しいプリント
days: 日ごとの内容
make_book: これを1日目にして本を作る
add_day: 日を追加
day_kind: 次の日の内容
own_day: 自分で組む
change_day: 変更する
binding: 両面・表紙・ならべ方
self_checking: 自分で答え合わせ
secret_help: よくできました
auto_help: 正答率90%以上で1つ上、60%未満で1つ下のレベルになります。まちがえた計算はもう一度出ます。
as_mixed: 組み合わせの合計
shares: この数は問題数ではなく、割合です。
for_class: 名前入りのプリントを作るクラス
no_class: クラスなし
new_class: クラスを追加
edit_class: 児童とレベル
use_header: 学年と組も印刷する
add_logo: 校章やロゴを入れる
other_logo: 別のロゴにする
remove_logo: ロゴを外す
bad_logo: 画像として読み取れません。PNG か JPEG を選んでください。
continues: これまでの{count}回分の続きです。同じ問題は出ません。
has_marks: 採点の結果があるので、レベルをそれに合わせられます。
stop_series: 続きにしない
edit_sheet: プリントを編集する
print: 印刷
print_key: 解答を印刷
other_files: その他 ▾
length: このプリントは1枚分が{count}ページになります。
swap: '{number}番の問題を入れかえる'
swap_short: 入れかえ
swap_hint: 問題をおすと入れかわります。
undo_swap: 入れかえを戻す
cancel: 中止
close: 閉じる
show_me: その欄へ
fix: '{value} にする'
removed: 削除しました：{name}
undo: 元に戻す
find: 名前か、プリントの下にあるコード
key_of: 解答を見る：{name}（{date}）
no_such_code: このブラウザーでダウンロードしたプリントに、コード {code} のものはありません。
no_sheets: 編集したりダウンロードしたりしたプリントは、ここに残ります。
printed: '{date} に作成'
sheet_count: '{count}枚'
marked_count: 採点ずみ{count}枚
in_series: '{count}回目'
sheet_and_key: 問題と解答
enter_marks: 採点を入力
continue: 続きを作る
rename: 名前
reopen: 開く
copy: コピー
copy_of: '{name}のコピー'
delete: 削除
keeping: プリント、クラス、採点は、このブラウザーの中だけに保存されています。1つのファイルにまとめてバックアップできます。
backup: バックアップを保存
restore: バックアップから戻す
restored: バックアップの内容を追加しました。
bad_backup: バックアップのファイルではないか、こわれています。何も変更していません。
newer_backup: 新しい版で作られたバックアップです。何も変更していません。
forget: すべて消去
forget_sure: このブラウザーのプリント、クラス、採点をすべて消します。元には戻せません。
keep: 消さない
forgotten: このブラウザーのプリント、クラス、採点をすべて消しました。
storage_trouble: ブラウザーの保存場所がいっぱいか、使えません。ページを閉じると内容が消えます。
starting: 準備しています。数秒かかります…
licences: ライセンス
consent: 名前を含むクラス、印刷したプリント、採点は、ページを閉じると消えますが、このブラウザーに保存することもできます（このパソコンで開くほかの HTML ファイルからも読めるようになります）。
consent_yes: このブラウザーに保存する
consent_no: 今は保存しない
pdf_elsewhere: このプリントは、このブラウザーで作ったものではありません。PDF ではなく、記録か設定かバックアップのファイルを開いてください。
pdf_foreign: この PDF は別のプログラムで作られたものなので、開けません。
no_classes: クラスを追加すると、一人ひとりに名前入りのプリントを作れます。
class_name: クラスの名前
class_number: クラス{number}
first_class: わたしのクラス
replaces: 新しい名簿を入れると、下の名簿と入れかわります。
earlier_list: 前の名簿
pupil_count: '{count}人'
gets_sheet: 配る
usual_level: プリントの設定どおり
ignore_levels: 児童ごとのレベルを使わない
group: グループ {name}
done: 完了
marks_for: 採点：{name}
marks_help: まちがえた問題の番号を入力して改行キーをおすか、番号をクリックします。全問正解は 0、欠席は - です。
marked_of: '{total}枚中{count}枚 採点ずみ'
missed: まちがえた問題
not_marked: 未採点
state:
  ok: 全問正解
  absent: 欠席
sheet_number: プリント{number}
day_number: '{number}日目'
rows: 行
copied_for: このプリントを配ったクラス
review: 復習プリントとまとめを作る
reviewed: 復習プリント、その解答、採点のまとめをダウンロードしました。
see_follow_up: 復習プリントを見る
follow_up_of: '{name}（復習）'
next_by_marks: この結果で次のプリントを作る
quoted: 「{text}」
stated: '{setting}：{value}'
comma: 、
day:
  title: この日のタイトル
  sheets: 枚数
countries:
  us: アメリカ
  england: イングランド
  japan: 日本
  germany: ドイツ
remedy:
  no_value: 入力してください。
  unprintable: この文字を消してください。
  unprintable_name: 別の字で書いてください。
  unknown_pupil_level: レベルの名前か1〜5にするか、空欄にしてください。
  which_column: 下の欄で列を選んでください。
  which_sheet: 下の欄で選んでください。
  bad_ramp: 両方を選んでください。
  no_sections: セクションを追加してください。
  empty_mix: どれかのレベルに問題数を入れてください。
  no_files_here: この設定を消すか、この画面で選び直してください。
  facts_not_returned: '`same_answers` を外すか、採点から復習プリントを作ってください。'
  too_many_columns: 別のレイアウトか、大きい用紙を選んでください。
  overflow: 問題を{most}問にするか、{needed}ページまで使えるようにするか、次のどれかをためしてください：{ways}
  no_names: 下の欄で列を選んでください。
  hidden_rows: 配らない児童はチェックを外してください。
  no_readings: ふりがなのチェックを外すか、クラスでふりがなの列を選んでください。
  nothing_marked: 1枚以上の採点を入力してください。
  unmarked: 「全問正解」や「欠席」の場合は、そのボタンをおしてください。
  unmarked_earlier: 「マイプリント」から採点を入力してください。
  marks_unreadable: まちがえた番号を 3 7 12 のように入力してください。
  marks_of_others: 採点したプリントと同じクラスを選んでください。
  magic:
    tell_clash: どれかの設定をゆるめるか、別のレベルを選んでください。
  pyramid:
    level_clash: どれかの設定をゆるめるか、別のレベルを選んでください。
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
  collate:
    day: 日ごと
    pupil: 児童ごと
  language:
    en: English
    ja: 日本語
    de: Deutsch
  paper:
    a3: A3
    a4: A4
    a5: A5
    b4: B4
    b5: B5
    letter: レター
    legal: リーガル
  key:
    filled: 答えを記入
    steps: 解き方つき
    compact: 丸つけ用の一覧
  order:
    rising: やさしい順
    shuffled: ばらばら
    ascending: 小さい順
    descending: 大きい順
  layout:
    standard: 標準
    large-print: 大きな文字
    compact: 省スペース
    binder: とじしろつき
    landscape: 横向き
    two-up: 2面付け
    timed: タイム計測
    review: まとめ（2段）
  level:
    auto: 採点の結果に合わせる
mode:
  mix: 組み合わせ…
  ramp: 日ごとに難しく…
  auto: 採点の結果に合わせる
download:
  sheet: 問題だけダウンロード
  key: 解答だけダウンロード
  record: この問題の記録をダウンロード
  config: 設定をダウンロード
file:
  sheet: '{name}.pdf'
  key: '{name}（解答）.pdf'
  record: '{name}（記録）.json'
  review: '{name}（復習）.pdf'
  review_key: '{name}（復習の解答）.pdf'
  report: '{name}（採点のまとめ）.pdf'
  backup: worksheets バックアップ {date}.json
pick:
  sheet: シート
  name: 名前
  second_name: 名前の後半
  number: 番号
  reading: ふりがな
  level: レベル
  none: 使わない
  order: 姓と名の順
  as_listed: 名簿のまま
  given_first: 名・姓
  family_first: 姓・名
term:
  this: この値
  roster: クラス
  groups: グループ
  after: これまでのプリント
  marks: 採点
  sections: 問題
  days: 日ごとの内容
  preset: できあいのプリント
  puzzle: 問題の種類
  logo: ロゴ
  font: フォント
  column: 名前
  reading: ふりがな
  header: 学年と組
  wrong: まちがえた問題
  min: 最小の数
  max: 最大の数
  columns: 列の数
cause:
  marks_row: '{who}'
