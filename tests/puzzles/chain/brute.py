"""An independent solver for the record's givens. It counts up where the product looks up or divides."""

from fractions import Fraction

GROUP = {4: 0, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7}


def score(links, hidden=None):
    total, chain = 0, 0
    for link in links:
        sizes = [group["size"] or hidden for group in link]
        bonus = chain + [0, 3, 6, 12, 24][len({group["colour"] for group in link}) - 1]
        bonus += sum(GROUP.get(size, 10) for size in sizes)
        for _ in range(sum(sizes)):
            total += 10 * sorted([1, bonus, 999])[1]
        chain = chain * 2 or 8
    return total


def blocks(points):
    count = 0
    while points >= 70:
        points, count = points - 70, count + 1
    return count, points


def answers(task, given):
    """Every answer that the rules allow."""
    if task == "compare":
        sent = [blocks(score(chain))[0] for chain in given["chains"]]
        return [{"more": side} for side in (0, 1) if sent[side] == max(sent)]
    if task == "missing":
        return [{"size": size} for size in range(4, 73) if score(given["links"], size) == given["score"]]
    points = score(given["links"])
    garbage, remainder = blocks(points + given["drop"])
    answer = {"score": points, "garbage": garbage, "remainder": remainder}
    if task == "estimate":
        estimate = Fraction(70)
        for [group], extra in zip(given["links"], ("1", "2.5", "3.5", "6", "10.5"), strict=True):
            estimate += (group["size"] - 4) * Fraction(extra)
        answer["estimate"] = int(estimate) if estimate.denominator == 1 else f"{int(estimate)}.5"
    return [answer]
