# Things that are shared among children.
numbers: {groups: 3 to 30, any: 2 to 1000}
words: {en: [thing], ja: [thing], de: [thing]}
settings:
  sweets: {numbers: {size: 2 to 9}, en: [sweets], ja: [あめ|こ], de: [Bonbons]}
  paper: {numbers: {size: 2 to 30}, en: [sheets of paper], ja: [画用紙《がようし》|まい], de: [Blatt Papier]}
  pencils: {numbers: {size: 2 to 6}, en: [pencils], ja: [えんぴつ|本《ほん》], de: [Bleistifte]}
  cherries: {numbers: {size: 3 to 15, groups: 3 to 12}, en: [cherries], ja: [さくらんぼ|こ], de: [Kirschen]}
  straws: {numbers: {size: 3 to 24}, en: [straws], ja: [ストロー|本《ほん》], de: [Strohhalme]}
  counters: {numbers: {size: 4 to 40}, en: [counters], ja: [おはじき|こ], de: [Plättchen]}
  notebooks: {numbers: {size: 2 to 5}, en: [notebooks], ja: [ノート|さつ], de: [Hefte]}
stories:
  - situation: groups-product
    en: The teacher gives {size thing} to each of {groups child}. How many {thing} is that altogether?
    ja: "{groups child}の {child}に、 {thing}を {size thing}ずつ 配《くば》ります。 {thing}は ぜんぶで {? thing} いりますか。"
    de: "{groups child} bekommen je {size thing}. Wie viele {thing} sind das zusammen?"
  - situation: groups-size
    en: "{total thing} are shared equally among {groups child}. How many {thing} does each child get?"
    ja: "{total thing}の {thing}を、 {groups child}で 同《おな》じ 数《かず》ずつ 分《わ》けます。 一人《ひとり》分《ぶん》は {? thing}に なりますか。"
    de: "{groups child} teilen {total thing} gerecht auf. Wie viele {thing} bekommt jedes Kind?"
  - situation: groups-count
    answer: child
    en: "{A} hands out {total thing}. Each child gets {size}. How many children get {thing}?"
    ja: "{thing}が {total thing} あります。 一人《ひとり》に {size thing}ずつ 分《わ》けると、 {? child}に 分《わ》けられますか。"
    de: "{A} verteilt {total thing}. Jedes Kind bekommt {size}. Für wie viele Kinder reicht das?"
  - situation: remainder-down
    answer: child
    en: "There are {total thing} to hand out. How many children can get {size thing} each?"
    ja: "{thing}が {total thing} あります。 一人《ひとり》に {size thing}ずつ 配《くば》ると、 {size thing} もらえる 人《ひと》は {? child}ですか。"
    de: Es gibt {total thing}. Jedes Kind braucht {size}. Für wie viele Kinder reicht das?
  - situation: take-then-share
    numbers: {change: 2 to 40}
    en: The teacher has {total thing} and keeps {change}. The rest are shared equally among {groups child}. How many does each child get?
    ja: "{total thing}の {thing}の うち、 {change thing}を 先生《せんせい》が あずかりました。 のこりを {groups child}に 同《おな》じ 数《かず》ずつ 配《くば》ります。 一人《ひとり》分《ぶん》は {? thing}ですか。"
    de: Die Lehrerin hat {total thing} und behält {change}. Den Rest verteilt sie gerecht an {groups child}. Wie viele bekommt jedes Kind?
