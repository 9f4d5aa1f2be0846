name: The staircase game
summary: The winner of each round of rock-paper-scissors climbs the stairs.
rule: Win at rock-paper-scissors to climb. In a tie, nobody moves.
task:
  track: A and B start at 0. Write the step that each is on after every round.
  ways: >-
    In how many ways can A climb exactly to the top? The order of the hands matters.
    Under each step, write how many ways lead to it.
  count: >-
    From step 0, the first to reach or pass ★ wins. In how many ways can A win?
    Write A's steps and circle those that reach ★. Find the ways in each row, then add them.
hand: {rock: rock, scissors: scissors, paper: paper}
chant: {rock: "", scissors: "", paper: ""}
beats: {rock: Rock beats scissors, scissors: Scissors beat paper, paper: Paper beats rock}
climb: {one: 1 step, other: "{count} steps"}
draw: tie
wins: "{player} wins"
or: or
sample: "To step {step}:"
hint:
  add: "A gets to step {step} from {sources}. Add the ways under those steps."
  source: "{step}\_({hand})"
column: {hands: Hands, steps: Now on step, round: "Round {number}", games: Ways, own_step: A's step, circles: Circles}
row: {step: Step, ways: Ways}
goal:
  ways: Land exactly on step {steps}.
  top: "The top ★ is step {steps}."
  rounds: {one: Just 1 round., other: "At most {count} rounds."}
total: In all
end: {won: A has reached ★., lost: B has reached ★., too_far: ★ is too far.}
left_out:
  all: A must win every round to reach ★.
  short: "Branches that fall short (such as {route}) are left out."
  some: The tree leaves out some branches on which A cannot win.
route: {then: ", then ", or: " or ", win: "{hands}", draw: any tie, loss: "B wins with {hands}"}
model:
  reach:
    one: "Example: from step {step}, 1 hand reaches\_★."
    other: "Example: from step {step}, {count} hands reach\_★."
  plain: {one: "{reach} That is 1 way.", other: "{reach} That is {count} ways."}
  times: "{reach} The branch has {count} hands, so {product}."
  route: "{reach} There are {count} ways to get there ({route}), so {product}."
unit: ways
answer:
  track: "A: step {first}, B: step {second}"
  ways: {one: 1 way, other: "{count} ways"}
  count: {one: 1 way, other: "{count} ways"}
why:
  ways: The start counts as 1 way. For each hand, go back to the step that it comes from, and add.
  entry: "Step {step} (from {before}): {sum}"
  all: After a tie or a loss A gets no higher than step {most}, so A must win every round.
  some: A tie or a loss may leave time to win. Multiply the circles by the hands along each branch.
  total: "In all: {sum}"
task_name: {track: Follow a game, ways: Ways to the top, count: Count the games}
level_help:
  starter: follow a game with no tie (3 rounds)
  easy: follow a game with a tie (6 rounds)
  medium: count the orders of wins that land on the top, with a table
  hard: count games in which every round must be won, with a tree
  expert: count games in which ties and losses matter
measure:
  draws: {one: 1 tie, other: "{count} ties"}
  entries: {one: 1 table entry, other: "{count} table entries"}
  branches: {one: 1 kind of branch, other: "{count} kinds of branch"}
option: {steps: Top step, rounds: Rounds, moves: Steps for a win}
part:
  moves: {rock: Rock, scissors: Scissors, paper: Paper}
message:
  unknown_hand:
    - '"{value}" in round {round} is not a hand'
    - Write rock, scissors or paper; グー, チョキ or パー; or Stein, Schere or Papier.
  not_a_pair:
    - round {round} needs 2 hands, and has {found}
    - "Type A's hand, then B's, with `;` between rounds, as in `rock paper; rock rock`."
  no_hands:
    - the task `track` needs the hands of each round
    - "Type them as in `rock paper; rock rock`."
  hands_not_wanted:
    - the task `{task}` takes numbers, not hands
    - Remove `task` to follow these hands, or type the top step and any rounds, as in `15 3`.
  no_size:
    - a staircase puzzle needs hands, a top step, or a top step and rounds
    - "Type `rock paper; rock rock`, `12` or `15 3`. `solve` also takes `--steps 15 --rounds 3`."
  one_size:
    - one puzzle needs one number for `{setting}`, not {value}
    - Give a single number.
  rounds_for_count:
    - the task `count` needs a number of rounds, and `ways` takes none
    - Give the top step and the rounds for `count`, and the top step alone for `ways`.
  game_over:
    - "{player} reaches the top, step {steps}, in round {round}, which ends the game"
    - For a sheet, both must stay below the top. Raise `steps`, or stop before that round.
  long_track:
    - a sheet has room for a game of at most {most} rounds
    - Use fewer rounds.
  no_landing:
    - no wins land exactly on step {steps}
    - For a sheet, change `steps` or `moves`.
  long_table:
    - a sheet has room for a table of {entries} entries, with numbers up to {most}
    - For a sheet, lower `steps` or make the `moves` longer.
  out_of_reach:
    - "nobody can reach step {steps} with `rounds: {rounds}`"
    - For a sheet, lower `steps` or raise `rounds`.
  large_tree:
    - a sheet has room for a tree of {rounds} rounds and {most} branches, and this one is larger
    - For a sheet, lower `rounds`.
skill:
  with-draws: "with ties"
  no-draws: "no ties"
  table: "with a table"
  wins-only: "wins only"
  with-draws-and-losses: "with ties and losses"
typed_example: "rock paper; rock rock; scissors paper"
