name: 時《じ》こくと 時間《じかん》
summary: 時計を読む、針をかく、時刻と時間を求める、カレンダーを読む練習です。
title:
  read: 時計《とけい》を 読《よ》もう
  draw: 時計《とけい》の はりを かこう
  elapsed: 時《じ》こくと 時間《じかん》
  calendar: カレンダー
task:
  read: 時計《とけい》を 読《よ》みましょう。
  draw: 短《みじか》い はりと 長《なが》い はりを かきましょう。
  elapsed: 時《じ》こくや 時間《じかん》を もとめましょう。線《せん》に めもりを かいて 考《かんが》えても かまいません。
  calendar: カレンダーを 見《み》て、曜日《ようび》に ○を つけたり、日《ひ》にちを 書《か》いたり しましょう。
read_in_words: 時《じ》こくを 書《か》きましょう。「半《はん》」や「前《まえ》」を 使《つか》える ときは 使《つか》いましょう。
time: "{hour}時《じ》{minutes}"
whole_hour: "{hour}時《じ》"
morning: 午前《ごぜん》{time}
afternoon: 午後《ごご》{time}
# 分 is read ふん after 2, 5, 7 and 9.
minutes: &minutes
  ending_2: "{count}分《ふん》"
  ending_5: "{count}分《ふん》"
  ending_7: "{count}分《ふん》"
  ending_9: "{count}分《ふん》"
  other: "{count}分《ぷん》"
span:
  hours: "{count}時間《じかん》"
  minutes: *minutes
  both: "{hours}{minutes}"
  unit: 分《ふん》
also: "{time} も ○"
date: "{month}{day}日《にち》"
mark: {time: "{hour}時《じ》{minutes}", hour: "{hour}時《じ》"}
day_alone: "{day}日《にち》"
month_and_year: "{year}年《ねん》 {month}"
ask:
  later: "{start}の {span} 後《あと》"
  earlier: "{start}の {span} 前《まえ》"
  how_long: "{start}から {end}まで"
  weekday: "{date}は 何曜日《なんようび》ですか。"
  days_later: "{date}の {count}日《にち》 後《あと》は 何曜日《なんようび》ですか。"
  date: "{nth}の {weekday}は 何日《なんにち》ですか。"
why:
  twelve_hours: "{told}時《じ》は、時計《とけい》では {hour}時《じ》です。"
  hour_on: 短《みじか》い はりは ちょうど {hour}です。
  hour_between: 短《みじか》い はりは {hour}と {next}の 間《あいだ》なので、{hour}時《じ》です。
  minute_top: 長《なが》い はりは 12です。
  minute_on: 長《なが》い はりは {number}なので、5ずつ 数《かぞ》えて {minutes}です。
  minute_past: 長《なが》い はりは {number}から {ones}めもり 先《さき》なので、{minutes}です。
  one_jump: "{span}を 1回《かい》で 数《かぞ》えます。"
  jumps: ちょうどの 時《じ》こくで 区切《くぎ》ります。
  column: "{day}は {weekday}の 列《れつ》に あります。"
  nth: その 列《れつ》を 上《うえ》から 見《み》ると、{dates}です。
  days: そこから {days}日《にち》 すすみます。
  weeks: 7日《にち》ごとに 同《おな》じ 曜日《ようび》に なります。
  weeks_and_days: "{weeks}日《にち》 後《あと》は 同《おな》じ 曜日《ようび》です。あと {days}日《にち》 すすみます。"
spoken:
  at_0: "{hour}時《じ》"
  at_5: "{hour}時《じ》{past}"
  at_10: "{hour}時《じ》{past}"
  at_15: "{hour}時《じ》{past}"
  at_20: "{hour}時《じ》{past}"
  at_25: "{hour}時《じ》{past}"
  at_30: "{hour}時《じ》半《はん》"
  at_35: "{hour}時《じ》{past}"
  at_40: "{hour}時《じ》{past}"
  at_45: "{hour}時《じ》{past}"
  at_50: "{next}時《じ》{to}前《まえ》"
  at_55: "{next}時《じ》{to}前《まえ》"
  past: "{hour}時《じ》{past}"
  to: "{hour}時《じ》{past}"
month:
  1: "1月《がつ》"
  2: "2月《がつ》"
  3: "3月《がつ》"
  4: "4月《がつ》"
  5: "5月《がつ》"
  6: "6月《がつ》"
  7: "7月《がつ》"
  8: "8月《がつ》"
  9: "9月《がつ》"
  10: "10月《がつ》"
  11: "11月《がつ》"
  12: "12月《がつ》"
value:
  monday: "月曜日《げつようび》"
  tuesday: "火曜日《かようび》"
  wednesday: "水曜日《すいようび》"
  thursday: "木曜日《もくようび》"
  friday: "金曜日《きんようび》"
  saturday: "土曜日《どようび》"
  sunday: "日曜日《にちようび》"
short_day: {monday: 月《げつ》, tuesday: 火《か》, wednesday: 水《すい》, thursday: 木《もく》, friday: 金《きん》, saturday: 土《ど》, sunday: 日《にち》}
nth: {1: 1回目《かいめ》, 2: 2回目《かいめ》, 3: 3回目《かいめ》, 4: 4回目《かいめ》, 5: 5回目《かいめ》}
skill:
  read: &hands
    whole-hour: "ちょうどの 時《じ》こく"
    half-hour: "何時《なんじ》半《はん》"
    quarter-past: "15分《ふん》"
    five-minutes: "5分《ふん》きざみ"
    single-minutes: "1分《ぷん》きざみ"
    just-past-the-hour: "少《すこ》し すぎた 時《じ》こく"
    hour-hand-near-next-hour: "短《みじか》い はりが つぎの 数《かず》に 近《ちか》い"
    24-hour-clock: "24時《じ》せい"
  draw: *hands
  elapsed:
    later-whole-hours: "後《あと》の 時《じ》こく・何時間《なんじかん》"
    later-within-the-hour: "後《あと》の 時《じ》こく・同《おな》じ 時《じ》の うち"
    later-past-the-hour: "後《あと》の 時《じ》こく・ちょうどの 時《じ》こくを こえる"
    later-over-an-hour: "後《あと》の 時《じ》こく・1時間《じかん》より 長《なが》い"
    later-past-twelve: "後《あと》の 時《じ》こく・12時《じ》を こえる"
    earlier-whole-hours: "前《まえ》の 時《じ》こく・何時間《なんじかん》"
    earlier-within-the-hour: "前《まえ》の 時《じ》こく・同《おな》じ 時《じ》の うち"
    earlier-past-the-hour: "前《まえ》の 時《じ》こく・ちょうどの 時《じ》こくを こえる"
    earlier-over-an-hour: "前《まえ》の 時《じ》こく・1時間《じかん》より 長《なが》い"
    earlier-past-twelve: "前《まえ》の 時《じ》こく・12時《じ》を こえる"
    how-long-whole-hours: "時間《じかん》・何時間《なんじかん》"
    how-long-within-the-hour: "時間《じかん》・同《おな》じ 時《じ》の うち"
    how-long-past-the-hour: "時間《じかん》・ちょうどの 時《じ》こくを こえる"
    how-long-over-an-hour: "時間《じかん》・1時間《じかん》より 長《なが》い"
    how-long-past-twelve: "時間《じかん》・12時《じ》を こえる"
  calendar:
    weekday: "曜日《ようび》"
    nth-weekday: "何回目《なんかいめ》の 曜日《ようび》"
    days-later: "何日《なんにち》か 後《あと》"
    into-next-month: "つぎの 月《つき》まで"
task_name: {read: 時計を読む, draw: 針をかく, elapsed: 時刻と時間, calendar: カレンダー}
level_help:
  starter: ちょうどの時刻。日付の曜日
  easy: 何時半。同じ時のうちの時間。何回目の曜日
  medium: 5分きざみ。ちょうどの時刻をこえる時間。何日か後の曜日
  hard: 1分きざみ。1時間より長い時間。次の月の曜日
  expert: 24時制の時刻をかく。正午や真夜中をこえる時間
option: {step: 何分きざみ, words: 「半」「前」を使う, dial: 文字盤}
choice:
  dial: {numbers: 数字, minutes: 分の数字つき, roman: ローマ数字, bare: 数字なし}
message:
  not_a_time:
    - 「{value}」は時刻ではありません
    - 0:00 から 23:59 までを、9:05 のように書いてください。
  odd_span:
    - 1分以上24時間未満の時間か、2つめの時刻の、どちらか一方が必要です
    - "`9:40 + 35 min = _` か `9:40 to 11:05 = _ min` のように入力してください。"
  which_half:
    - "{until} が午後なのか翌朝なのか決められません"
    - 午後なら {later} と書いてください。
  use_24_hours:
    - 入力する時刻には午前・午後をつけません
    - 13:15 のように24時制で書いてください。
  odd_date:
    - カレンダーの問題には、`day` か、`weekday` と `nth` のどちらかが必要です
    - "`year=2027 month=5 day=14 later=10` か `year=2027 month=5 weekday=tuesday nth=2` のように入力してください。"
  no_such_date:
    - この月は{length}日までです
    - "`day` か `nth` を小さくしてください。"
