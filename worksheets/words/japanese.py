"""Japanese written for a grade.

A phrase is stored once, with a reading after each run of kanji and a space between phrases:
`上《うえ》の 数《かず》`. A word keeps its kanji if all were taught in earlier years, and else becomes
its reading.

The spaces stay up to grade 2. From grade 3 a word is never half kanji and half kana. One that is partly
taught keeps its kanji under its reading, or becomes its reading where there is no room above it.
"""

import re
from functools import cache

from worksheets.core.grades import is_young
from worksheets.drawing.ruby import with_ruby

# The year in which each kanji is first taught, by the 2017 course of study. Year 6 is never an earlier year.
_TAUGHT = {
    1: (
        "一右雨円王音下火花貝学気休玉金九空月犬見五口校左三山四子糸字耳七車手十出女小上森人水正生青"
        "石赤先千川早草足村大男竹中虫町天田土二日入年白八百文本名木目夕立力林六"
    ),
    2: (
        "引羽雲園遠黄何夏家科歌画会回海絵外角楽活間丸岩顔帰汽記弓牛魚京強教近兄形計元原言古戸午後語"
        "交光公工広考行高合国黒今才細作算姉市思止紙寺時自室社弱首秋週春書少場色食心新親図数星晴声西"
        "切雪線船前組走多太体台谷知地池茶昼朝長鳥直通弟店点電冬刀東当答頭同道読内南肉馬買売麦半番父"
        "風分聞米歩母方北妹毎万明鳴毛門夜野矢友曜用来理里話"
    ),
    3: (
        "悪安暗委意医育員飲院運泳駅央横屋温化荷界開階寒感漢館岸期起客宮急球究級去橋業局曲銀区苦具君"
        "係軽決血研県庫湖向幸港号根祭坂皿仕使始指死詩歯事持次式実写者主取守酒受州拾終習集住重宿所暑"
        "助勝商昭消章乗植深申真神身進世整昔全想相送息速族他打対待代第題炭短談着柱注丁帳調追定庭笛鉄"
        "転登都度島投湯等豆動童農波配倍箱畑発反板悲皮美鼻筆氷表病秒品負部服福物平返勉放味命面問役薬"
        "油有由遊予様洋羊葉陽落流旅両緑礼列練路和"
    ),
    4: (
        "愛案以位衣井茨印栄英塩岡沖億加果課貨芽賀改械害街各覚潟完官管観関願器岐希旗機季議求泣給挙漁"
        "競共協鏡極熊訓群軍郡径景芸欠結健建験固候功好康香佐差最菜材阪崎埼昨刷察札参散産残司氏試児滋"
        "治辞鹿失借種周祝順初唱松焼照省笑城信臣成清静席積折節説戦浅選然倉巣争側束続卒孫帯隊達単置仲"
        "兆低底的典伝徒努灯働徳特栃奈縄熱念敗梅博飯飛必媛標票不付夫富府阜副兵別変辺便包法望牧末満未"
        "民無約勇要養浴利梨陸料良量輪類令例冷連労老録"
    ),
    5: (
        "圧囲易移因営永衛液益演往応仮価可河過解快格確額刊幹慣眼喜基寄紀規技義逆久救旧居許境興均禁句"
        "型経潔件検険減現限個故護効厚構耕航講鉱告混査再妻採災際在罪財桜殺雑賛酸史士師志支枝資飼似示"
        "識質舎謝授修術述準序招証象賞常情条状織職制勢性政精製税績責接設絶祖素総像増造則測属損態貸団"
        "断築貯張停提程適統堂導銅得毒独任燃能破判版犯比肥費非備評貧婦布武復複仏粉編弁保墓報豊暴貿防"
        "脈務夢迷綿輸余容率略留領歴"
    ),
}
_YEAR = {kanji: year for year, taught in _TAUGHT.items() for kanji in taught}
# Large numbers and rates are written in kanji from the lessons that bring them, in years 4 and 5.
_YEAR |= {"々": 3} | dict.fromkeys("位億兆", 3) | dict.fromkeys("割厘率", 4)
_TITLE_WORDS = {
    "面積": "めんせき", "体積": "たいせき", "単位": "たんい", "球": "きゅう", "垂直": "すいちょく",
    "文章題": "ぶんしょうだい", "問題": "もんだい", "筆算": "ひっさん", "平均": "へいきん",
    "対称": "たいしょう", "展開図": "てんかいず", "秒": "びょう", "表": "ひょう", "復習": "ふくしゅう",
    "拡大図": "かくだいず", "縮図": "しゅくず", "偶数": "ぐうすう", "奇数": "きすう", "比": "ひ",
    "位置": "いち", "頂点": "ちょうてん", "時刻": "じこく", "概数": "がいすう", "式": "しき", "倍": "ばい",
    "仮分数": "かぶんすう", "帯分数": "たいぶんすう", "魔方陣": "まほうじん", "連鎖": "れんさ",
    "値": "あたい", "簡単": "かんたん", "値引": "ねび", "値上": "ねあ", "順": "じゅん", "使": "つか",
    "折": "お",
}  # fmt: skip
_PARTICLE, _ENDINGS = "[とのをに]|[^ぁ-ん]|$", {"使": "[わいうえおっ]", "折": "[りれ]"}
_AFTER_SCHOOL = 7
_WITH_READING = "([一-鿿々][一-鿿々|]*)《([^》]+)》"
_PHRASE_SPACE = "(?<=[\u3001-\u9fff\uff01-\uff60]) | (?=[\u3001-\u9fff\uff01-\uff60])"


def untaught(text: str, grade: int | None) -> list[str]:
    """The kanji in `text` that pupils have not met before `grade`. No grade is as grade 2."""
    year = 2 if grade is None else grade
    return [each for each in re.findall("[一-鿿々]", text) if _YEAR.get(each, _AFTER_SCHOOL) >= year]


@cache
def for_grade(phrase: str, grade: int | None, has_ruby: bool = False) -> str:
    if grade is None or is_young(grade):
        return re.sub(_WITH_READING, lambda word: word[2] if untaught(word[1], grade) else word[1], phrase)

    def whole(found: re.Match[str]) -> str:
        word, reading = map("".join, zip(*re.findall(_WITH_READING, found[0]), strict=True))
        if not (unknown := untaught(word, grade)):
            return word
        return with_ruby(word, reading) if has_ruby and len(unknown) < len(word) else reading

    return re.sub(_PHRASE_SPACE, "", re.sub(f"(?:{_WITH_READING})+", whole, phrase))


def readings_in(phrase: str) -> list[tuple[str, str]]:
    """Each run of kanji with its reading."""
    return [pair for pair in re.findall(_WITH_READING, phrase) if "|" not in pair[0]]


def with_title_readings(title: str, grade: int | None) -> str:
    """A lesson's name in anyone's title gets its reading above it, until its kanji have been taught."""

    def read(found: re.Match[str]) -> str:
        word, after = found[0], title[found.end() :]
        # A lone kanji is read otherwise with another ending, as in 表 and 表し方.
        is_known = word in _TITLE_WORDS and (word[1:] or re.match(_ENDINGS.get(word, _PARTICLE), after))
        return with_ruby(word, _TITLE_WORDS[word]) if is_known and untaught(word, grade) else word

    return title if grade is None or is_young(grade) else re.sub("[一-鿿々]+", read, title)
