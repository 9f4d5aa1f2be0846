"""Pictures of two things to compare. Each says where its things are, so that a key can circle one."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.drawing.figures import THICK, Box, Circle, Figure, Icon, Line, Placed, Shape, rule
from worksheets.drawing.plane import arc, squared_paper
from worksheets.topics.measure.things import HEIGHT, LONG_THINGS, lying

WIDTH, DEPTH = 62.0, 32.0
SQUARES, _PITCH = 11, 5.2
# Lightest first. They weigh about the same, so only the balance tells. All reach the foot of their square.
BY_WEIGHT = "🧸📕🥥🎁👜🍍📦🍈🎒"
_TALL_THINGS = "🌳🦒🌷🏠"
_VESSELS = "🫖🏺🥣🫖🍯"  # of about one size
_CENTRES = (WIDTH / 4, WIDTH * 3 / 4)

Sizes = Sequence[int]


class Scene(NamedTuple):
    shapes: list[Shape]
    places: list[Box]


def lined_up(sizes: Sizes, look: int) -> Scene:
    scene = _lying_pair(sizes, (0, 0), look)
    return scene._replace(shapes=[rule(2, 3, 2, DEPTH - 3), *scene.shapes])


def on_squares(sizes: Sizes, look: int) -> Scene:
    """The shorter one may reach further, so its far end is no guide."""
    starts = [(SQUARES - size) * ((look + n) % 2) for n, size in enumerate(sizes)]
    scene = _lying_pair(sizes, starts, look)
    return scene._replace(shapes=[Placed(squared_paper(SQUARES, 5, _PITCH), 2, 3), *scene.shapes])


def _lying_pair(sizes: Sizes, starts: Sizes, look: int) -> Scene:
    scene = Scene([], [])
    for n, (start, size) in enumerate(zip(starts, sizes, strict=True)):
        x, y = 2 + start * _PITCH, 3 + _PITCH * (1.5 + 2 * n) - HEIGHT / 2
        scene.shapes.append(Placed(lying(LONG_THINGS[look], size * _PITCH), x, y))
        scene.places.append(Box(x - 1.8, y - 2, size * _PITCH + 3.6, HEIGHT + 4))
    return scene


def standing(sizes: Sizes, look: int) -> Scene:
    scene = Scene([rule(0, DEPTH - 2, WIDTH, DEPTH - 2)], [])
    for x, size in zip(_CENTRES, sizes, strict=True):
        side = 3.0 * size
        scene.shapes.append(Icon(x - side / 2, DEPTH - 2 - side * 0.96, side, side, _TALL_THINGS[look]))
        scene.places.append(Box(x - side / 2 - 1, DEPTH - 3 - side, side + 2, side + 3))
    return scene


def balance(sizes: Sizes, look: int) -> Scene:
    """A size is a place in `BY_WEIGHT`, from 1."""
    middle, pivot = WIDTH / 2, DEPTH - 8
    ends = [
        (x, pivot + (3.5 if size == max(sizes) else -3.5)) for x, size in zip((11, 51), sizes, strict=True)
    ]
    stand = Line(((middle, pivot), (middle + 5, DEPTH), (middle - 5, DEPTH)), closed=True, fill="tint")
    scene = Scene([stand, Line(tuple(ends), weight=2 * THICK), Circle(middle, pivot, 1, fill="paper")], [])
    for (x, y), size in zip(ends, sizes, strict=True):
        pan = Line(arc((x, y - 4), 9, 180, 360, 0.22), closed=True, fill="tint")
        thing = Icon(x - 7.5, y - 18.4, 15, 15, BY_WEIGHT[size - 1])
        scene.shapes.extend([rule(x, y, x, y - 2, weight=THICK), pan, thing])
        scene.places.append(Box(x - 10, y - 19.5, 20, 18.5))
    return scene


def glasses(sizes: Sizes, look: int) -> Scene:
    """Both are full and equally wide, so the taller holds more."""
    scene = Scene([rule(0, DEPTH - 2, WIDTH, DEPTH - 2)], [])
    half = 6.0 + look
    for x, size in zip(_CENTRES, sizes, strict=True):
        top, foot = DEPTH - 2 - 2.9 * size, DEPTH - 2
        scene.shapes.append(Box(x - half, top, 2 * half, foot - top, weight=THICK, radius=0.8, fill="tint"))
        if look % 2:
            scene.shapes.append(Line(arc((x + half, (top + foot) / 2), 3.2, -90, 90), weight=2 * THICK))
        scene.shapes.append(Line(arc((x, top), half, 0, 360, 0.18), weight=THICK, closed=True, fill="paper"))
        scene.places.append(Box(x - 14, top - 3, 28, foot - top + 5))
    return scene


def poured(sizes: Sizes, look: int) -> Scene:
    """Each vessel, with the cups that it filled."""
    scene = Scene([], [])
    for n, size in enumerate(sizes):
        y = 1.5 + 15.5 * n
        arrow = Line(((17, y + 5.8), (18.5, y + 7), (17, y + 8.2)))
        scene.shapes.extend([Icon(1, y, 13, 13, _VESSELS[look + n]), rule(15, y + 7, 18.5, y + 7), arrow])
        for x in (20.5 + 5.8 * cup for cup in range(size)):
            outline = ((x, y + 4), (x + 0.8, y + 10), (x + 4, y + 10), (x + 4.8, y + 4))
            scene.shapes.append(Line(outline, closed=True, fill="tint"))
        scene.places.append(Box(0, y - 1, 15, 15))
    return scene


def tiled(sizes: Sizes, look: int) -> Scene:
    """Their rows differ in length, so the squares have to be counted."""
    scene = Scene([], [])
    for n, (x, size) in enumerate(zip(_CENTRES, sizes, strict=True)):
        columns = 3 + (look + n) % 2 + (look > 1 and (look + n) % 2)
        left, top = x - columns * _PITCH / 2, (DEPTH + _PITCH * (-size // columns)) / 2
        scene.shapes.extend(
            Box(
                left + _PITCH * (each % columns),
                top + _PITCH * (each // columns),
                _PITCH,
                _PITCH,
                fill="tint",
            )
            for each in range(size)
        )
        scene.places.append(Box(left - 2, top - 2, columns * _PITCH + 4, DEPTH - 2 * top + 4))
    return scene


def circled(scene: Scene, chosen: int | None) -> Figure:
    rings = [] if chosen is None else [scene.places[chosen]._replace(role="answer", weight=THICK, radius=4)]
    return Figure(WIDTH, DEPTH, (*scene.shapes, *rings))
