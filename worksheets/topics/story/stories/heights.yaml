# Heights above and below a level that the story must first call zero.
about: signed
answer: unit
words:
  en: [what, unit, zero, rises, falls]
  ja: [what, unit, zero, rises, falls, is]
  de: [what, unit, zero, from_zero, rises, falls]
settings:
  seabird:
    numbers: {any: -12 to 30, change: 2 to 30, result: -15 to 30}
    en: [a diving seabird, m, sea level, rises, dives]
    ja: [魚《さかな》を とる 海鳥《うみどり》, m, 海面《かいめん》, 上《あ》がり, 下《さ》がり, い]
    de: [ein tauchender Seevogel, m, der Meeresspiegel, dem Meeresspiegel, steigt, taucht]
  desert:
    numbers: {any: -80 to 150, change: 10 to 120}
    en: [a hiker in Death Valley, m, sea level, climbs, goes down]
    ja: [深《ふか》い 谷《たに》を 歩《ある》く 人《ひと》, m, 海面《かいめん》, 登《のぼ》り, 下《くだ》り, い]
    de: [eine Wanderin im Death Valley, m, der Meeresspiegel, dem Meeresspiegel, steigt, steigt]
  lake:
    numbers: {any: -60 to 60, change: 5 to 70}
    en: [the water in a lake, cm, the usual level, rises, falls]
    ja: [湖《みずうみ》の 水面《すいめん》, cm, ふだんの 水面《すいめん》, 上《あ》がり, 下《さ》がり, あり]
    de: [das Wasser eines Sees, cm, der normale Pegel, dem normalen Pegel, steigt, sinkt]
  lift:
    numbers: {any: -24 to 45 by 3, change: 3 to 45 by 3}
    en: [the lift, m, ground level, goes up, goes down]
    ja: [エレベーター, m, 地面《じめん》, 上《あ》がり, 下《さ》がり, あり]
    de: [ein Aufzug, m, das Erdgeschoss, dem Erdgeschoss, fährt, fährt]
stories:
  - situation: below-zero
    en: "{what} is {change unit} below {zero}. Take {zero} as 0. Write the height as a positive or negative number."
    ja: "{what}は、 {zero}より {change unit} 低《ひく》い ところに {is}ます。 {zero}を 0と して、 この 高《たか》さを 正《せい》の 数《すう》か 負《ふ》の 数《すう》で 表《あらわ》しましょう。"
    de: "{zero} liegt bei 0. {what} ist {change unit} unter {from_zero}. Schreibe die Höhe als positive oder negative Zahl."
  - situation: above-zero
    en: "{what} is {change unit} above {zero}. Take {zero} as 0. Write the height as a positive or negative number."
    ja: "{what}は、 {zero}より {change unit} 高《たか》い ところに {is}ます。 {zero}を 0と して、 この 高《たか》さを 正《せい》の 数《すう》か 負《ふ》の 数《すう》で 表《あらわ》しましょう。"
    de: "{zero} liegt bei 0. {what} ist {change unit} über {from_zero}. Schreibe die Höhe als positive oder negative Zahl."
  - situation: signed-rise
    en: "Take {zero} as 0. {what} is at {start unit} and then {rises} {change unit}. What is the new height?"
    ja: "{zero}の 高《たか》さを 0と します。 {what}が、 {start unit}の 高《たか》さから {change unit} {rises}ました。 今《いま》の 高《たか》さは {? unit}ですか。"
    de: "{zero} liegt bei 0. {what} ist bei {start unit} und {rises} dann {change unit} nach oben. Welche Höhe ist jetzt erreicht?"
  - situation: signed-fall
    en: "Take {zero} as 0. {what} is at {start unit} and then {falls} {change unit}. What is the new height?"
    ja: "{zero}の 高《たか》さを 0と します。 {what}が、 {start unit}の 高《たか》さから {change unit} {falls}ました。 今《いま》の 高《たか》さは {? unit}ですか。"
    de: "{zero} liegt bei 0. {what} ist bei {start unit} und {falls} dann {change unit} nach unten. Welche Höhe ist jetzt erreicht?"
  - situation: signed-gap
    en: "Take {zero} as 0. {what} {rises} from {start unit} to {result unit}. What is the gain in height?"
    ja: "{zero}の 高《たか》さを 0と します。 {what}が、 {start unit}の 高《たか》さから {result unit}の 高《たか》さまで {rises}ました。 {? unit} {rises}ましたか。"
    de: "{zero} liegt bei 0. {what} {rises} von {start unit} auf {result unit}. Wie groß ist der Höhenunterschied?"
