"""The staircase game played out hand by hand, on givens as the record stores them."""

from itertools import product

HANDS = ("rock", "paper", "scissors")  # each beats the one before it


def after(place, pair, moves):
    lead = (HANDS.index(pair[0]) - HANDS.index(pair[1])) % 3
    return place[0] + moves[pair[0]] * (lead == 1), place[1] + moves[pair[1]] * (lead == 2)


def positions(given):
    place = (0, 0)
    for pair in given["hands"]:
        place = after(place, pair, given["moves"])
    return list(place)


def orders(steps, moves):
    """Every list of winning hands that lands on the top."""
    if steps <= 0:
        return [[]] if steps == 0 else []
    return [[hand, *rest] for hand in HANDS for rest in orders(steps - moves[hand], moves)]


def won_games(given, place=(0, 0), played=()):
    """Every game that the first child wins, as its pairs of hands."""
    if place[0] >= given["steps"]:
        yield played
    elif place[1] < given["steps"] and len(played) < given["rounds"]:
        for pair in product(HANDS, HANDS):
            yield from won_games(given, after(place, pair, given["moves"]), (*played, pair))


def answer_and_level(task, given):
    if task == "track":
        has_draw = any(first == second for first, second in given["hands"])
        return {"positions": positions(given)}, "easy" if has_draw else "starter"
    if task == "ways":
        return {"count": len(orders(given["steps"], given["moves"]))}, "medium"
    games = list(won_games(given))
    wins_all = all(
        len(game) == given["rounds"] and all(after((0, 0), pair, given["moves"])[0] for pair in game)
        for game in games
    )
    return {"count": len(games)}, "hard" if wins_all else "expert"
