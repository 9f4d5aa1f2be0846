# Each message is its cause, then its remedy. {setting} is the setting that it is about.
this: この値

# Values
no_value:
  - '`{setting}` に値がありません'
  - 値を書くか、この設定を消してください。
not_one_value:
  - '`{setting}` に書ける値は1つだけです'
  - 値を1つだけ書き、下の行の字下げも確かめてください。
not_a_mapping:
  - '`{setting}` には「名前: 値」の組が必要です'
  - 次のように書いてください：{example}
not_a_number:
  - '`{setting}` には数が必要ですが、「{value}」は数ではありません'
  - 数字だけで書いてください。
not_whole:
  - '`{setting}` には整数が必要ですが、{value} になっています'
  - 整数にしてください。
number_too_long:
  - '{value} は数として長すぎます'
  - '{limit}けた以内にしてください。'
out_of_range:
  - '`{setting}` は {low}〜{high} の範囲ですが、{value} になっています'
  - 範囲内の値にしてください。
comma_in_number:
  - '{value} は2通りに読めます'
  - 小数は {point} のように、複数の値は [2, 5] のように書いてください。
point_in_number:
  - '{value} は小数とも千の区切りとも読めます'
  - '{whole} と書くか、小数の末尾の0を消してください。'
odd_amount:
  - '{value} はここでは使えません'
  - '0より大きい整数か、小数点以下 {places} けたまでの小数にしてください。'
inexact_amount:
  - '量が {value} になり、小数点以下 {places} けたまでで表せません'
  - 'わりきれるように数を変えてください。'
answer_too_large:
  - '答えが {limit} をこえます'
  - '数を小さくしてください。'
too_fine:
  - '{value} は小数のけた数が多すぎるか、分母が大きすぎます'
  - '小数第四位までの小数か、分母が100までの分数にしてください。'
comma_in_list:
  - '{value} は1つの数とも2つの数とも読めます'
  - 1つの数ならコンマを付けず、複数なら [100, 200] のように書いてください。
comma_in_puzzle:
  - '{value} は2通り以上に読めます'
  - 別々の数なら {apart}、1つの数なら {joined}、小数なら {point} と書いてください。
comma_in_problem:
  - '{value} はこのプリントの数の書き方ではありません'
  - '小数なら {point} と書き、2つの数ならコンマの後に空白を入れてください。'
point_in_problem:
  - '{value} は {whole} とも {decimal} とも読めます'
  - 'どちらかの書き方に直してください。'
own_problem:
  - '`given` の{number}問め「{text}」'
  - ''
reversed_bound:
  - 範囲 {value} の順序が逆です
  - '{suggestion} と書いてください。'
text_too_long:
  - '`{setting}` が上限の{limit}文字を超えています'
  - 短くしてください。
list_too_long:
  - '`{setting}` の項目が上限の{limit}個を超えています'
  - 項目を減らしてください。
unknown_choice:
  - '`{setting}` に「{value}」は使えません'
  - 次から選んでください：{choices}
misspelt_choice:
  - '`{setting}` に「{value}」は使えません'
  - '`{suggestion}` ではありませんか。次から選べます：{choices}'
bad_seed:
  - 「{value}」はシードに使えません
  - 半角の英数字とハイフンで、1〜32文字にしてください。
bad_colour:
  - 「{value}」は色として読めません
  - '"#b80d1a" のように書くか、red、blue、green、black から選んでください。'
bad_percentages:
  - 割合の合計は100%にしてください
  - すべてのレベルを割合で書くか、すべて問題数で書いてください。
empty_mix:
  - 問題数がすべて0です
  - どれかのレベルを1問以上にしてください。
bad_ramp:
  - '`ramp` には最初と最後のレベルが必要です'
  - easy-hard のように書いてください。
min_over_max:
  - 最小（{min}）が最大（{max}）より大きくなっています
  - 最小を小さくするか、最大を大きくしてください。

# Settings
unknown_key:
  - ここに `{setting}` という設定はありません
  - 消すか、次のどれかにしてください：{choices}
misspelt_key:
  - ここに `{setting}` という設定はありません
  - '`{suggestion}` ではありませんか。'
duplicate_key:
  - '`{key}` は{line}行目にもあります'
  - どちらか1つにしてください。新しいセクションなら `- ` で始めます。
doubled_key:
  - '`{name}` が別の書き方で2回設定されています'
  - どちらか1つにしてください。
belongs_at_top:
  - '`{setting}` はセクションではなく、プリント全体の設定です'
  - 字下げせずに、ファイルの上の方へ移してください。
belongs_in_section:
  - '`{setting}` はセクションの中の設定です'
  - '`sections:` の下に、`puzzle` と頭をそろえて書いてください。'
settings_clash:
  - '`{setting}` と `{other}` は同時に使えません'
  - どちらかを消してください。
levels_with_own:
  - '問題がすべて `given` で決めてあるので、どのレベルも同じプリントになります'
  - 'レベルに合わせるには、`given` のないセクションを加えてください。'
layout_replaced:
  - '元のレイアウト全体を置き換えるため、次の設定は効きません：{names}'
  - '残すには、`extends` に新しいレイアウトを指定したファイルにこれらの設定を書き、そのファイルを使ってください。'
no_effect_with:
  - '`{other}` があるため、`{setting}` は効きません'
  - どちらかを消してください。
no_effect_without:
  - 次のどれかがないと、`{setting}` は効きません：{other}
  - それを加えるか、`{setting}` を消してください。
newer_format:
  - このファイルは形式{found}ですが、この版で読めるのは形式{known}までです
  - 新しい版の worksheets を入れてください。
empty_config:
  - 設定ファイルが空です
  - '`worksheets init` で、ひな形を作れます。'
not_a_config:
  - '設定ファイルとして読めません。「名前: 値」の行が必要です'
  - '`worksheets init` で、ひな形を作れます。'
no_sections:
  - セクションが1つ以上必要です
  - '`sections:` の下に `- puzzle: pyramid` のように書いてください。'
empty_day:
  - 'この日には `preset` も `sections` もありません'
  - 'どちらかを書いてください。プリセットは `worksheets list presets` で見られます。'
book_in_book:
  - '{value} は1冊の本なので、1日分にはできません'
  - '単独で作るか、`worksheets init {value}` で書き出した `days` を写してください。'
preset_settings_unused:
  - '1日分として使うと、{value} の次の設定は効きません: {names}'
  - 'いちばん上に書くと、すべての日に効きます。'
no_puzzle_named:
  - このセクションには問題の種類がありません
  - '`puzzle:` に次のどれかを書いてください：{choices}'
family_lacks_level:
  - '`{family}` にレベル `{level}` はありません'
  - レベルを {levels} から選んでください。
task_lacks_level:
  - '`{task}` にレベル {level} はありません'
  - レベルを {levels} から選ぶか、問題の形式を「自動」にしてください。

# Problems
no_puzzle:
  - 問題が入力されていません
  - 段の間に `;`、空きに `_` を使って入力してください。
unreadable_question:
  - '「{value}」は `{family}` の問題として読めません'
  - '次のように入力してください: {forms}'
no_answer:
  - この問題には答えがありません
  - 数を確かめてください。
several_answers:
  - この問題には答えが2つ以上あります
  - もう1つ数を入れてください。
own_breaks_option:
  - この問題は `{option}` の設定に合いません
  - 問題を変えるか、`{option}` を消してください。
nothing_fits:
  - この設定をすべて満たす問題はありません：{settings}
  - 次のどれかをゆるめてください：{loosen}
none_found:
  - この設定を満たす問題は見つかりませんでした：{settings}
  - 次のどれかをゆるめてください：{loosen}
nearest_levels:
  - 'この設定では作れないレベルがあるため、いちばん近いレベルで印刷します: {changes}'
  - 指定どおりのレベルにするには、数の範囲を広げるか、上の学年を選んでください。
substitute:
  - 'セクション{sections}は `{asked}` の代わりに `{level}`'
  - ''
substitute_for_pupils:
  - 'セクション{sections}は `{asked}` の代わりに `{level}`（{names}）'
  - ''
nearest_shared_levels:
  - 'いちばんやさしいプリントと同じ答えを作れないレベルがあるため、作れるうちで近いレベルで印刷します: {changes}'
  - '指定どおりのレベルにするには、近いレベルどうしを選ぶか、`same_answers` を消してください。'
no_shared_answers:
  - '`{family}` のこれらのレベルには共通の答えがほとんどないため、`same_answers` は使えません'
  - '別のレベルや課題を選ぶか、`same_answers` を消してください。'
no_short_answer:
  - '`{setting}` には1問に1つの短い答えが必要ですが、`{family}` の課題 `{task}`（{level}）にはそうでない問題があります'
  - '別の課題やレベルを選ぶか、設定があれば数字で答える問題だけにするか、`{setting}` を消してください。'
secret_is_empty:
  - '`secret` に文字がありません'
  - '「よくできました」のような言葉を書いてください。'
secret_too_long:
  - '`secret` には1文字に1問、{needed}問が必要ですが、{count}問しかありません'
  - '問題を{needed}問にするか、言葉を短くしてください。'
secret_needs_answers:
  - '`secret` には{needed}種類の答えが必要ですが、この設定では足りません'
  - '数の範囲やレベルを広げるか、文字の種類が少ない言葉にしてください。'
secret_clash:
  - '{first}問目と{second}問目は答えが同じですが、`secret` では別の文字になります'
  - 'どちらかの問題か、問題の順番を変えてください。'
ramp_lacks_levels:
  - このセクションでは `ramp` のどのレベルも作れないため、いちばん近い `{level}` にします
  - 数の範囲を広げるか、`ramp` のレベルを変えてください。
ramp_is_flat:
  - このセクションは `{level}` のままで、数の大きさにも差がないため、だんだん難しくできません
  - 数の範囲か `ramp` を広げるか、問題数を減らしてください。
swap_beyond_sheet:
  - '`swap` に{number}番がありますが、問題は{count}問だけです'
  - 問題の横に印刷されている番号を指定してください。
nothing_to_shuffle:
  - '指示文が同じセクションがとなり合っていないため、`shuffle` でセクションどうしはまざりません'
  - '`instructions` をそろえ、見出し・例題・罫線・並び順の指定を外してください。'
swap_own:
  - '{number}番は自分で入力した問題なので、`swap` では変わりません'
  - '`given` を書きかえてください。'
swap_has_no_other:
  - '{number}番の代わりになる問題がないため、`swap` では変わりません'
  - 数の範囲を広げるか、問題数を減らしてください。
identical_sheets:
  - '作れる問題が少ないため、{total}人のうち{count}人がほかの児童と同じプリントになります'
  - '別々のプリントにするには、数の範囲やレベルを広げるか、セクションを追加してください。'
repeats:
  - 条件に合う問題は{found}種類だけなので、同じ問題が均等にくり返されます
  - 数の範囲やレベルを広げるか、問題数を減らしてください。
repeats_one:
  - 条件に合う問題は1種類だけなので、同じ問題がくり返されます
  - 数の範囲やレベルを広げるか、問題数を減らしてください。
repeats_found:
  - 見つかった問題が少ないため、同じ問題がくり返されます
  - 数の範囲やレベルを広げるか、問題数を減らしてください。

# Limits
too_many_on_sheet:
  - 1枚の問題数が{found}問になります。上限は{limit}問です
  - 問題数を減らし、枚数を増やしてください。
too_many_sheets:
  - 全部で{found}枚になります。上限は{limit}枚です
  - 枚数を減らすか、名簿を分けてください。
too_many_problems:
  - 全部で{found}問になります。上限は{limit}問です
  - 枚数か問題数を減らしてください。
too_many_pngs:
  - '{found}ページは画像にできません。上限は{limit}ページです'
  - '`--png` を外すか、`reprint --only` で必要な分だけ作ってください。'
too_deep:
  - 入れ子が上限の{limit}段を超えています
  - 余分なかっこや字下げ、レイアウトの継承を減らしてください。
too_many_values:
  - 値の数が上限の{limit}個を超えています
  - ファイルを短くするか、分けてください。

# Pages
overflow:
  - '{found}問には{needed}ページ必要ですが、上限は{pages}ページです。{most}問なら入ります'
  - '問題を{most}問にするか、`pages` を{needed}にするか、次のどれかを試してください: {ways}'
too_large_for_page:
  - この問題には {needed} mm 必要ですが、ページの余地は {room} mm です
  - '問題を小さくするか、次のどれかを試してください: {ways}'
larger_paper:
  - '大きい用紙'
  - ''
one_to_a_leaf:
  - '1枚に1ページ'
  - ''
other_orientation:
  - '横向きのレイアウト'
  - ''
upright_page:
  - '縦向きのレイアウト'
  - ''
compact_layout:
  - '`compact` のレイアウト'
  - ''
too_many_columns:
  - この問題は{columns}列には並びません。{most}列なら入ります
  - 列を{most}か auto にするか、用紙を大きくしてください。
no_room:
  - 用紙と余白の関係で {width} × {height} mm しか使えません。70 × 70 mm 必要です
  - 用紙を大きくするか、余白を小さくしてください。
unprintable:
  - 文字 {character}（{code}）を印刷できるフォントがありません
  - この文字を消すか、それを含む TrueType フォントをレイアウトの `font` に指定してください。
unprintable_name:
  - 「{name}」の文字 {character}（{code}）を印刷できるフォントがありません
  - 別の字で書くか、それを含む TrueType フォントをレイアウトの `font` に指定してください。
layout_loop:
  - レイアウト {file} が自分自身を継承しています
  - '`extends` を standard などに変えてください。'
bad_font:
  - '{file} は埋め込みできる TrueType フォントではありません'
  - .ttf か .ttc を使ってください。多くの .otf は使えません。
bad_logo:
  - '{file} は画像として読めません'
  - PNG か JPEG で保存してください。
logo_too_large:
  - '{file} は上限の{limit}メガピクセルを超えています'
  - 小さく保存し直してください。幅600ピクセルで十分です。

# Files
missing_file:
  - '{file} が見つかりません'
  - 名前を確かめてください。設定ファイル内のパスは、そのファイルのあるフォルダーから数えます。
not_a_file:
  - '{file} はファイルではありません'
  - フォルダーではなく、ファイルを指定してください。
unreadable_file:
  - '{file} を読めません'
  - 開いているソフトを閉じ、読み取りの権限を確かめてください。
file_too_large:
  - '{file} は上限の {limit} MB を超えています'
  - ファイルを確かめるか、小さく保存し直してください。
no_files_here:
  - '`{setting}` はファイルを指していますが、この画面からは開けません'
  - この設定を消すか、`worksheets build` で作ってください。
unknown_preset:
  - 「{value}」というファイルやプリセットはありません
  - '`worksheets list presets` で一覧を見られます。'
misspelt_preset:
  - 「{value}」というファイルやプリセットはありません
  - '`{suggestion}` ではありませんか。'
no_configs:
  - フォルダー {folder} に設定ファイルがありません
  - 設定ファイルの名前は .yaml か .yml で終わります。
worker_died:
  - '{config} を作っていたプロセスが途中で終了しました'
  - メモリ不足かもしれません。単独で作るか、枚数を減らしてください。
unknown_encoding:
  - 文字コードを判別できません
  - UTF-8 で保存してください（Excel では「CSV UTF-8」か .xlsx）。
not_plain_text:
  - 書式付きの文書で、テキストファイルではありません
  - 標準テキスト（プレーンテキスト）で保存してください。
control_character:
  - この行に見えない文字 {character} があります
  - この行を入力し直してください。
comment_in_text:
  - '` # ` より後はコメントなので、印刷されません'
  - 印刷するには、全体を引用符で囲んでください。
bad_line:
  - この行は YAML として読めません
  - 空白も同じにして、次のように書いてください：`{corrected}`
bad_yaml:
  - このあたりから YAML として読めません
  - '設定は「名前: 値」の形で頭をそろえ、かっこや引用符は閉じてください。'
bad_alias:
  - この別名に対応する設定が、前にありません
  - 前の方の設定に `&名前` を付けてください。
two_documents:
  - '`---` の後に2つ目の設定があります'
  - '`---` を消すか、別々のファイルにしてください。'
cannot_write:
  - '{file} に書き込めません。何も変更していません'
  - '`--out` で別のフォルダーを選ぶか、権限を確かめてください。'
file_in_use:
  - '{file} はほかのソフトで開かれています。何も変更していません'
  - 閉じてから、もう一度実行してください。
out_of_memory:
  - 'メモリが足りません。ファイルは変更していません'
  - '一度に作る枚数を減らすか、ほかのプログラムを閉じてください。'
cannot_open:
  - '{file} は保存しましたが、開けませんでした'
  - '保存したフォルダーから開いてください。'
font_forbids_embedding:
  - '{file} は、PDF への埋めこみが許可されていないフォントです'
  - '埋めこみのできる別のフォントを使ってください。'
disk_full:
  - 空き容量が足りず、{file} を書けません。何も変更していません
  - 空きを作るか、`--out` で別の場所を選んでください。

# Class lists
bad_roster:
  - この名簿を読めません
  - パスワードなしの .xlsx か CSV で保存してください。
roster_too_large:
  - 名簿が上限（{pupils}人、展開後 {megabytes} MB、100万セル）を超えています
  - 名前だけを新しいファイルに写してください。
spaced_columns:
  - 名簿の列が空白で区切られていて、名前の中の空白と区別できません
  - .xlsx か CSV で保存するか、名前だけにしてください。
no_pupils:
  - 名簿に児童が見つかりません
  - 「氏名」などの見出しの下に、1行に1人ずつ書いてください。
which_column:
  - 名前の列の候補が複数あります：{found}
  - その列だけに「氏名」という見出しを付けるか、使う列を記号（B など）で指定してください。
no_such_column:
  - 名簿に「{value}」という列はありません
  - 次から選んでください：{found}
which_sheet:
  - 名簿のシートの候補が複数あります：{found}
  - 使うシートを、名前か番号で指定してください。
no_readings:
  - 名簿にふりがながありません
  - 「ふりがな」の列を加えるか、この設定を外してください。
some_lack_readings:
  - 次の児童はふりがながないため、氏名を印刷します：{names}
  - ふりがなを入力してください。
open_quote:
  - 名簿の{row}行目の引用符が閉じていません
  - 閉じるか、消してください。
name_too_long:
  - 名簿の{row}行目の名前が、上限の{limit}文字を超えています
  - 短くするか、正しい列を指定してください。
unnumbered_rows:
  - 名簿の次の行には番号がありませんが、児童として扱いました：{rows}
  - 児童には番号を付け、児童でない行は消してください。
rounded_ids:
  - 名簿の次の行は、番号や ID が 1.23E+11 のように丸められているため、その値を使いません：{rows}
  - その列の表示形式を文字列にして、入力し直してから保存してください。
skipped_row:
  - 名簿の{row}行目は注記のようなので、除きました
  - 児童であれば、ほかの行と同じ形にしてください。
unknown_pupil_level:
  - '名簿に、レベルにもグループにもない値があります: {found}'
  - '{choices} のどれかにするか、`groups: {example}` のように定義してください。'
no_names:
  - 'この名簿には氏名の列がありません'
  - '「氏名」という見出しの列を加えてください。ユーザー名、ID、レベルは氏名として印刷しません。'
nameless_row:
  - '名簿の{rows}行目は、番号か数式があるのに氏名がないため、プリントを作りません'
  - '氏名を入れるか、数式を直して保存し直してください。'
nameless_rows:
  - '名簿の{rows}行目は、番号か数式があるのに氏名がないため、プリントを作りません'
  - '氏名を入れるか、数式を直して保存し直してください。'
skipped_heading:
  - '名簿の{row}行目は見出しのようなので、除きました'
  - '児童であれば、1行目に「氏名」という見出しを加えてください。'
hidden_rows:
  - '名簿で非表示の行も、児童として読みました: {rows}'
  - '除きたい児童は、ファイルのコピーで行を削除してください。'
no_class:
  - '名簿に学年も組もないため、その欄は空のままです'
  - '「学年」「組」の列を加えるか、`header` を外してください。'
roster_read:
  - '名簿: {source} から{count}人（{first} から {last} まで）、除いた行は{passed}行'
  - ''
roster_inline:
  - '設定'
  - ''
same_names:
  - '同じ名前の児童を、名簿の順番でしか区別できません: {names}'
  - 名簿が変わっても同じ問題になるように、出席番号か ID をつけてください。
doubtful_history:
  - '以前のプリントがどの児童のものか決められないため、同じ名前の全員の問題を避けます: {names}'
  - どの名簿でも変わらない出席番号か ID をつけてください。

# Records
damaged_record:
  - 記録ファイルが壊れているか、記録ではありません（{part}）
  - プリントと一緒に作られた .json を、編集せずに使ってください。
record_start:
  - 全体の構造
  - ''
record_sheet:
  - '{sheet}枚目'
  - ''
record_problem:
  - '{sheet}枚目の問題{problem}'
  - ''
record_changed:
  - この記録の問題か児童が作成時と違うため、印刷したプリントと合わないおそれがあります
  - ページ下のコードを見比べるか、記録のバックアップを使ってください。
bad_code:
  - 「{value}」はプリントのコードではありません
  - ページ下の先頭にある8文字（K7M2-9QX4 など）を入力してください。
code_not_found:
  - '{folders} には、プリント {code} の記録がありません'
  - コードを確かめるか、.json ファイルのあるフォルダーを指定してください。
only_by_sheet:
  - プリント{number}は {name} のものです。出席番号{number}は {other} です
  - '`--only` の数はページ下のプリント番号です。児童を選ぶときは氏名を指定してください。'
no_such_sheet:
  - この記録に「{value}」というプリントや児童はありません
  - ページ下の番号（{first}〜{last}）か、児童の氏名を指定してください。

# The browser page
too_many_for_browser:
  - 全部で{found}問になります。ブラウザーのメモリで作れるのは{limit}問までです
  - 一度に作る枚数を減らしてください。
browser_too_old:
  - このブラウザーは古いため、このページを使えません
  - 新しい Chrome、Edge、Firefox のどれかでファイルを開いてください。
page_incomplete:
  - このファイルは途中で切れているか、壊れています
  - もう一度ダウンロードするか、コピーしてください。
page_failed:
  - '処理できませんでした（{reason}）'
  - バックアップを保存し、ほかのタブを閉じてから、新しいブラウザーでファイルを開き直してください。
program_missing:
  - '1ファイル版を作るには `{program}` が必要ですが、見つかりません'
  - Node.js 20 以降（npm を含む）をインストールして、もう一度実行してください。
pip_missing:
  - 1ファイル版を作るには pip が必要ですが、この Python にはありません
  - '`python -m ensurepip` のあと、もう一度実行してください。'
download_failed:
  - '{program} で {package} を取得できません: {reason}'
  - ネットワークと、{program} のレジストリやプロキシの設定を確認してください。取得済みのものは残っています。
wrong_download:
  - '{program} で取得した {package} は指定のファイルと違います。SHA-256 は {found} です'
  - 何も作っていません。{program} のレジストリの設定を確認してください。
node_failed:
  - 'Node.js で {tool} を実行できません: {reason}'
  - '`node --version` が 20 以上か確認してください。'
cache_unusable:
  - 'フォルダー {folder} をダウンロード先に使えません: {reason}'
  - '`--cache` で別のフォルダーを指定してください。'
ports_busy:
  - ポート {first}〜{last} はすべて使用中です
  - '`--port` で別の番号を選んでください。'
bad_request:
  - 画面から送られた内容を読めませんでした
  - ページを再読み込みしてください。

# Marks
bad_marks:
  - 'この採点表は読み取れません'
  - 'パスワードなしの .xlsx か CSV で保存してください。'
no_marks_table:
  - 'このファイルには、`wrong` と `sheet`（または `name`）の見出しがある表がありません'
  - '`worksheets marks` で作った表に、見出しを残したまま入力してください。'
several_marks_tables:
  - 'このファイルには、採点の入ったシートが2つ以上あります'
  - '使うシートだけを別のファイルに保存してください。'
marks_row:
  - '{row}行目（{who}）'
  - ''
marks_date:
  - '「{value}」は日付のようです。表計算ソフトは 3-5 などを日付に変えます'
  - '3 4 5 のように、番号を空白で区切って入力し直してください。'
marks_decimal:
  - '「{value}」は小数として扱われ、10 や 20 の 0 が消えたかもしれません'
  - '3 10 のように、番号を空白で区切って入力し直してください。'
marks_rounded:
  - '「{value}」は、表計算ソフトが丸めた数です'
  - その列の表示形式を文字列にして、入力し直してから保存してください。
marks_unreadable:
  - '「{value}」は問題の番号として読めません'
  - 'まちがえた番号を 3 7 12 のように書くか、ok または 欠席 と書いてください。'
marks_beyond_sheet:
  - 'このプリントは{count}問なので、{number}番はありません'
  - 'プリントの番号を、空白で区切って書いてください。'
marks_in_two_cells:
  - '`wrong` の右の見出しのない列に {value} があります'
  - 'まちがえた番号を1つのセルにまとめるか、その列に見出しをつけてください。'
marks_for_nobody:
  - 'この行には採点がありますが、プリントの番号も名前もありません'
  - 'プリントの下にある番号を書くか、行を消してください。'
marks_no_sheet:
  - '記録に「{value}」というプリントや児童はありません'
  - 'プリントの下の番号と、記録のファイルが正しいかを確かめてください。'
marks_which_sheet:
  - 'プリント {numbers} のどれか分かりません'
  - '`sheet` の列に、プリントの下の番号を書いてください。'
marks_of_another_record:
  - 'この記録にコード {code} のプリントはないので、別の記録の採点です'
  - '`worksheets find {code}` で正しい記録を探せます。'
marks_row_torn:
  - 'この行は {value} ですが、プリント{sheet}は {stored} です'
  - '行を直してください。一部の列だけを並べかえた場合は、元に戻して行全体を並べかえてください。'
marked_twice:
  - 'プリント{sheet}は{row}行目でも採点されています'
  - 'どちらかの行を消してください。同じプリントを何人かで使った場合は、各行に名前を書いてください。'
nothing_marked:
  - 'まだ何も採点されていません'
  - '`wrong` の列に、まちがえた番号か、ok または 欠席 を書いて保存してください。'
unmarked:
  - '採点されていないプリント（{count}枚）には復習プリントを作りません: {names}'
  - '全問正解なら ok、休んだ児童には 欠席 と書いてください。'
unmarked_earlier:
  - '採点されていないプリント（{count}枚）は使いません: {names}'
  - '全問正解なら ok、休んだ児童には 欠席 と書いてください。'
wrong_needs_one_sheet:
  - '`--wrong` は1枚用ですが、この記録には{count}枚あります'
  - '`--only` で1枚を選ぶか、`worksheets marks` で作った表に入力してください。'
marks_without_record:
  - 'この採点表が `after` のどの記録のものか分かりません'
  - '記録と同じ順に1つずつ並べるか、`code` の列を残してください。'
marks_need_records:
  - '`marks` には、採点したプリントの記録が必要です'
  - '`after` に記録を書いてください。'
facts_not_returned:
  - '`same_answers` で全員の答えをそろえるため、まちがえた計算は再出題されません'
  - '`same_answers` を消すか、`worksheets review` を使ってください。'
marks_of_others:
  - "この採点には今回の児童のものがないので、レベルには使われません"
  - "採点したプリントと同じ名簿を使ってください。"
