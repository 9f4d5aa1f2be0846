name: Das Treppenspiel
summary: Wer bei Schere, Stein, Papier gewinnt, steigt die Treppe hinauf.
rule: Wer bei Schere, Stein, Papier gewinnt, steigt hoch. Bei gleichen Händen bleiben beide stehen.
task:
  track: A und B starten bei 0. Auf welcher Stufe stehen sie nach jeder Runde?
  ways: >-
    Auf wie viele Arten kommt A genau ins Ziel? Die Reihenfolge der Hände zählt.
    Schreibe unter jede Stufe, auf wie viele Arten A dorthin kommt.
  count: >-
    Wer ab Stufe 0 zuerst bis ★ oder weiter kommt, siegt. Auf wie viele Arten kann A siegen?
    Trage die Stufen ein. Kreise ein, was bis ★ reicht. Addiere dann die Spalte „Arten“.
hand: {rock: Stein, scissors: Schere, paper: Papier}
chant: {rock: "", scissors: "", paper: ""}
beats: {rock: Stein schlägt Schere, scissors: Schere schlägt Papier, paper: Papier schlägt Stein}
climb: {one: 1 Stufe, other: "{count} Stufen"}
draw: gleich
wins: "{player} siegt"
or: oder
sample: "Zu Stufe {step}:"
hint:
  add: "Zu Stufe {step} kommt A von {sources}. Addiere die Zahlen darunter."
  source: "{step}\_({hand})"
column: {hands: Hände, steps: Jetzt auf Stufe, round: "Runde {number}", games: Arten, own_step: Stufe von A, circles: Kreise}
row: {step: Stufe, ways: Arten}
goal:
  ways: Lande genau auf Stufe {steps}.
  top: "★ ist Stufe {steps}."
  rounds: {one: Nur 1 Runde., other: "Höchstens {count} Runden."}
total: Summe
end: {won: A ist bei ★., lost: B ist bei ★., too_far: ★ ist zu weit.}
left_out:
  all: A muss jede Runde gewinnen.
  short: "Äste, die nicht bis ★ reichen (etwa {route}), fehlen."
  some: Im Baum fehlen einige Äste, auf denen A nicht gewinnen kann.
route: {then: ", dann ", or: " oder ", win: "{hands}", draw: gleiche Hände, loss: "B siegt mit {hands}"}
model:
  reach:
    one: "Beispiel: Von Stufe {step} führt 1 Hand zu ★."
    other: "Beispiel: Von Stufe {step} führen {count} Hände zu ★."
  plain: {one: "{reach} Das ist 1 Art.", other: "{reach} Das sind {count} Arten."}
  times: "{reach} Am Ast stehen {count} Hände, also {product}."
  route: "{reach} Dorthin kommt A auf {count} Arten ({route}), also {product}."
unit: Arten
answer:
  track: "A: Stufe {first}, B: Stufe {second}"
  ways: {one: 1 Art, other: "{count} Arten"}
  count: {one: 1 Art, other: "{count} Arten"}
why:
  ways: Der Start zählt als 1. Geh für jede Hand zurück zu der Stufe, von der sie kommt, und addiere.
  entry: "Stufe {step} (von {before}): {sum}"
  all: Mit einer Runde ohne Sieg kommt A höchstens bis Stufe {most}. Also muss A jede Runde gewinnen.
  some: A muss nicht jede Runde gewinnen. Multipliziere die Kreise mit den Händen am Ast.
  total: "Zusammen: {sum}"
task_name: {track: Ein Spiel verfolgen, ways: Wege ins Ziel, count: Spiele zählen}
level_help:
  starter: ein Spiel ohne Unentschieden verfolgen (3 Runden)
  easy: ein Spiel mit Unentschieden verfolgen (6 Runden)
  medium: mit einer Tabelle die Siegfolgen zählen, die genau ins Ziel führen
  hard: mit einem Baum Spiele zählen, in denen jede Runde gewonnen werden muss
  expert: Spiele zählen, in denen Unentschieden und Niederlagen vorkommen
measure:
  draws: "{count} Unentschieden"
  entries: {one: 1 Tabellenfeld, other: "{count} Tabellenfelder"}
  branches: {one: 1 Ast, other: "{count} verschiedene Äste"}
option: {steps: Zielstufe, rounds: Runden, moves: Stufen pro Sieg}
part:
  moves: {rock: Stein, scissors: Schere, paper: Papier}
message:
  unknown_hand:
    - „{value}“ in Runde {round} ist keine Hand
    - Schreiben Sie Stein, Schere oder Papier. Die englischen und japanischen Namen gehen auch.
  not_a_pair:
    - Runde {round} braucht 2 Hände und hat {found}
    - "Schreiben Sie erst die Hand von A, dann die von B, mit `;` zwischen den Runden: `Stein Papier; Stein Stein`."
  no_hands:
    - die Aufgabe `track` braucht die Hände jeder Runde
    - "Schreiben Sie sie so: `Stein Papier; Stein Stein`."
  hands_not_wanted:
    - die Aufgabe `{task}` braucht Zahlen, keine Hände
    - Entfernen Sie `task`, oder schreiben Sie Zielstufe und Runden, etwa `15 3`.
  no_size:
    - eine Treppenaufgabe braucht Hände, eine Zielstufe oder Zielstufe und Runden
    - "Schreiben Sie `Stein Papier; Stein Stein`, `12` oder `15 3`."
  one_size:
    - eine einzelne Aufgabe braucht für `{setting}` eine Zahl, nicht {value}
    - Geben Sie nur eine Zahl an.
  rounds_for_count:
    - die Aufgabe `count` braucht eine Rundenzahl, `ways` dagegen keine
    - Geben Sie für `count` Zielstufe und Runden an, für `ways` nur die Zielstufe.
  game_over:
    - "{player} erreicht in Runde {round} das Ziel, Stufe {steps}, und das Spiel endet"
    - Auf einem Blatt müssen beide unter dem Ziel bleiben. Erhöhen Sie `steps`, oder hören Sie früher auf.
  long_track:
    - auf ein Blatt passt ein Spiel mit höchstens {most} Runden
    - Nehmen Sie weniger Runden.
  no_landing:
    - keine Siegfolge endet genau auf Stufe {steps}
    - Ändern Sie für ein Blatt `steps` oder `moves`.
  long_table:
    - auf ein Blatt passt eine Tabelle mit {entries} Feldern und Zahlen bis {most}
    - Verringern Sie `steps`, oder vergrößern Sie `moves`.
  out_of_reach:
    - "steht `rounds` auf {rounds}, erreicht niemand Stufe {steps}"
    - Verringern Sie für ein Blatt `steps`, oder erhöhen Sie `rounds`.
  large_tree:
    - auf ein Blatt passt ein Baum mit {rounds} Runden und {most} Ästen, und dieser ist größer
    - Verringern Sie für ein Blatt `rounds`.
skill:
  with-draws: "mit Unentschieden"
  no-draws: "ohne Unentschieden"
  table: "mit Tabelle"
  wins-only: "nur Siege"
  with-draws-and-losses: "mit Unentschieden und Niederlagen"
typed_example: "Stein Papier; Stein Stein; Schere Papier"
