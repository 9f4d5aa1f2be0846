name: Zeit
summary: Die Uhr lesen, Zeiger einzeichnen, Zeitspannen berechnen und den Kalender nutzen.
title: {read: "Wie spät ist es?", draw: Zeiger einzeichnen, elapsed: Zeitspannen, calendar: Der Kalender}
task:
  read: Schreibe die Uhrzeit auf.
  draw: Zeichne den kleinen und den großen Zeiger ein.
  elapsed: Schreibe die Uhrzeit oder die Minuten auf. Du kannst Sprünge am Rechenstrich einzeichnen.
  calendar: Schau im Kalender nach. Kreise den Wochentag ein oder schreibe das Datum auf.
read_in_words: Schreibe die Uhrzeit so auf, wie man sie sagt.
time: "{hour}:{mm}\u00a0Uhr"
whole_hour: "{hour}:00\u00a0Uhr"
morning: "{time} vormittags"
afternoon: "{time} nachmittags"
minutes: {one: 1 Minute, other: "{count} Minuten"}
span: {hours: "{count}\u00a0h", minutes: "{count}\u00a0min", both: "{hours} {minutes}", unit: min}
also: oder {time}
date: "{day}.\u00a0{month}"
mark: {time: "{hour}:{mm}", hour: "{hour}:00"}
day_alone: "{day}."
month_and_year: "{month} {year}"
ask:
  later: "{span} nach {start}"
  earlier: "{span} vor {start}"
  how_long: von {start} bis {end}
  weekday: Welcher Wochentag ist der {date}?
  days_later: {one: "Welcher Wochentag ist 1 Tag nach dem {date}?", other: "Welcher Wochentag ist {count} Tage nach dem {date}?"}
  date: Welches Datum hat der {nth} {weekday}?
why:
  twelve_hours: "{told} Uhr ist auf der Uhr {hour}."
  hour_on: Der kleine Zeiger zeigt auf die {hour}.
  hour_between: Der kleine Zeiger steht zwischen {hour} und {next}.
  minute_top: Der große Zeiger zeigt auf die 12.
  minute_on: "Der große Zeiger zeigt auf die {number}: in Fünferschritten bis {fives}."
  minute_past: "Der große Zeiger steht hinter der {number}: {fives} + {ones} = {minutes}."
  one_jump: Ein Sprung von {span}.
  jumps: Rechne zuerst bis zur vollen Stunde.
  column: Der {day}. steht unter {weekday}.
  nth: "Geh die Spalte hinunter: {dates}."
  days: Zähle {days} weiter.
  weeks: "{later} Tage sind ganze Wochen: derselbe Wochentag."
  weeks_and_days: Nach {weeks} Tagen ist derselbe Wochentag. Zähle noch {days} weiter.
spoken:
  at_0: "{hour} Uhr"
  at_5: "5 nach {hour}"
  at_10: "10 nach {hour}"
  at_15: "Viertel nach {hour}"
  at_20: "20 nach {hour}"
  at_25: "5 vor halb {next}"
  at_30: "halb {next}"
  at_35: "5 nach halb {next}"
  at_40: "20 vor {next}"
  at_45: "Viertel vor {next}"
  at_50: "10 vor {next}"
  at_55: "5 vor {next}"
  past: "{past} nach {hour}"
  to: "{to} vor {next}"
month:
  1: "Januar"
  2: "Februar"
  3: "März"
  4: "April"
  5: "Mai"
  6: "Juni"
  7: "Juli"
  8: "August"
  9: "September"
  10: "Oktober"
  11: "November"
  12: "Dezember"
value:
  monday: "Montag"
  tuesday: "Dienstag"
  wednesday: "Mittwoch"
  thursday: "Donnerstag"
  friday: "Freitag"
  saturday: "Samstag"
  sunday: "Sonntag"
short_day: {monday: Mo, tuesday: Di, wednesday: Mi, thursday: Do, friday: Fr, saturday: Sa, sunday: So}
nth: {1: erste, 2: zweite, 3: dritte, 4: vierte, 5: fünfte}
skill:
  read: &hands
    whole-hour: "volle Stunden"
    half-hour: "halbe Stunden"
    quarter-past: "Viertel nach"
    five-minutes: "fünf Minuten"
    single-minutes: "einzelne Minuten"
    just-past-the-hour: "kurz nach der vollen Stunde"
    hour-hand-near-next-hour: "Stundenzeiger nahe der nächsten Stunde"
    24-hour-clock: "24-Stunden-Zeit"
  draw: *hands
  elapsed:
    later-whole-hours: "später, volle Stunden"
    later-within-the-hour: "später, innerhalb der Stunde"
    later-past-the-hour: "später, über die volle Stunde"
    later-over-an-hour: "später, länger als eine Stunde"
    later-past-twelve: "später, über 12 Uhr"
    earlier-whole-hours: "früher, volle Stunden"
    earlier-within-the-hour: "früher, innerhalb der Stunde"
    earlier-past-the-hour: "früher, über die volle Stunde"
    earlier-over-an-hour: "früher, länger als eine Stunde"
    earlier-past-twelve: "früher, über 12 Uhr"
    how-long-whole-hours: "Dauer, volle Stunden"
    how-long-within-the-hour: "Dauer, innerhalb der Stunde"
    how-long-past-the-hour: "Dauer, über die volle Stunde"
    how-long-over-an-hour: "Dauer, länger als eine Stunde"
    how-long-past-twelve: "Dauer, über 12 Uhr"
  calendar:
    weekday: "Wochentag"
    nth-weekday: "Wochen zählen"
    days-later: "Tage später"
    into-next-month: "in den nächsten Monat"
task_name: {read: Uhr lesen, draw: Zeiger einzeichnen, elapsed: Zeitspannen, calendar: Kalender}
level_help:
  starter: volle Stunden; der Wochentag eines Datums
  easy: halbe Stunden; eine Spanne innerhalb der Stunde; das Datum eines Wochentags
  medium: fünf Minuten; eine Spanne über die volle Stunde; einige Tage später
  hard: einzelne Minuten; länger als eine Stunde; in den nächsten Monat
  expert: eine 24-Stunden-Zeit einzeichnen; eine Spanne über Mittag oder Mitternacht
option: {step: Minutenschritte, words: Uhrzeit in Worten, dial: Zifferblatt}
choice:
  dial: {numbers: Zahlen, minutes: mit Minuten, roman: römische Zahlen, bare: ohne Zahlen}
message:
  not_a_time:
    - „{value}“ ist keine Uhrzeit
    - Schreiben Sie sie wie 9:05, von 0:00 bis 23:59.
  odd_span:
    - Die Aufgabe braucht entweder eine Zeitspanne oder eine zweite Uhrzeit, 1 Minute bis unter 24 Stunden entfernt
    - Schreiben Sie `9:40 + 35 min = _` oder `9:40 to 11:05 = _ min`.
  which_half:
    - "{until} kann am Nachmittag oder am nächsten Morgen sein"
    - Schreiben Sie für den Nachmittag {later}.
  use_24_hours:
    - Eine eingegebene Uhrzeit hat keinen Zusatz für Vor- oder Nachmittag
    - Schreiben Sie sie im 24-Stunden-Format, etwa 13:15.
  odd_date:
    - Eine Kalenderaufgabe hat entweder `day` oder `weekday` und `nth`
    - Schreiben Sie `year=2027 month=5 day=14 later=10` oder `year=2027 month=5 weekday=tuesday nth=2`.
  no_such_date:
    - Dieser Monat hat nur {length} Tage
    - Verringern Sie `day` oder `nth`.
