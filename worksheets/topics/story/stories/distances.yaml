# Ways that are walked, ridden or run.
about: length
units: [km]
kinds: [whole, decimals, fractions]
answer: km
words: {en: [way, went, go], ja: [way, went], de: [way, went]}
settings:
  hike: {numbers: {any: 0 to 18}, en: [trail, hiked, hike], ja: [ハイキングコース, 歩《ある》き], de: [der Wanderweg, gewandert]}
  bike: {numbers: {any: 0 to 60}, en: [bike path, rode, ride], ja: [サイクリングコース, 走《はし》り], de: [der Radweg, geradelt]}
  runners: {numbers: {any: 0 to 8}, en: [race course, ran, run], ja: [マラソンコース, 走《はし》り], de: [die Laufstrecke, gelaufen]}
  canoe: {numbers: {any: 0 to 14}, en: [canoe route, paddled, paddle], ja: [カヌーの コース, 進《すす》み], de: [die Kanutour, gepaddelt]}
  skis: {numbers: {any: 0 to 12}, en: [ski trail, skied, ski], ja: [スキーの コース, すべり], de: [die Loipe, Ski gelaufen]}
stories:
  - situation: parts-total
    en: On the {way}, {A} {went} {first km} before a break and {second km} after it. How far did {A>he|she} {go} altogether?
    ja: "{A}さんは {way}を {first km} {went}、 休《やす》んでから さらに {second km} {went}ました。 あわせて {? km}ですか。"
    de: "{A} ist vor der Pause {first km} {went} und danach noch {second km}. Wie weit ist {A>er|sie} insgesamt {went}?"
  - situation: parts-addend
    en: The {way} is {total km} long. {A} {went} the first {first km} of it. How far is it to the end?
    ja: "{total km}の {way}が あります。 {A}さんは {first km} {went}ました。 ゴールまで あと {? km}ですか。"
    de: "{way} ist {total km} lang. {A} ist schon {first km} {went}. Wie weit ist es noch bis zum Ziel?"
  - situation: bigger-fewer
    en: "{A} {went} {small km}. That is {gap km} less than {B} {went}. How far did {B} {go}?"
    ja: "{A}さんは {way}を {small km} {went}ました。 これは、 {B}さんの 道《みち》のりより {gap km} 短《みじか》いです。 {B}さんは {? km} {went}ましたか。"
    de: "{A} ist {small km} {went}, {gap km} weniger als {B}. Wie weit ist {B} {went}?"
  - situation: fraction-of
    kinds: [fractions]
    en: The {way} is {total km} long. {A} {went} {share} of the way. How far did {A>he|she} {go}?
    ja: "{way}は {total km}です。 {A}さんは、 その {share}を {went}ました。 {? km} {went}ましたか。"
    de: "{way} ist {total km} lang. {A} ist {share} der Strecke {went}. Wie weit ist das?"
  - situation: fraction-of
    kinds: [fractions]
    en: "{A} {went} {total km}. {B} {went} {share} of that distance. How far did {B} {go}?"
    ja: "{A}さんは {way}を {total km} {went}ました。 {B}さんの 道《みち》のりは、 その {share fold}です。 {B}さんは {? km} {went}ましたか。"
    de: "{A} ist {total km} {went}. {B} hat {share} dieser Strecke geschafft. Wie weit ist {B} gekommen?"
