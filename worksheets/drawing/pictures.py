"""Pictures of things to count. Givens hold their names, so a name must never change."""

from worksheets.drawing.figures import Figure, Icon, Role

# Outlines with little black, which a child can colour, and of which each is plainly one thing.
PICTURES = {
    "apple": "🍏",
    "pear": "🍐",
    "orange": "🍊",
    "strawberry": "🍓",
    "carrot": "🥕",
    "fish": "🐟",
    "turtle": "🐢",
    "ladybird": "🐞",
    "butterfly": "🦋",
    "chick": "🐤",
    "rabbit": "🐰",
    "cat": "🐱",
    "frog": "🐸",
    "pig": "🐷",
    "duck": "🦆",
    "mouse": "🐭",
    "car": "🚗",
    "bus": "🚌",
    "boat": "⛵",
    "rocket": "🚀",
    "balloon": "🎈",
    "bell": "🔔",
    "pencil": "✏",
    "cap": "🧢",
    "umbrella": "☂",
    "key": "🔑",
    "star": "⭐",
    "tulip": "🌷",
    "tree": "🌳",
    "cupcake": "🧁",
    "egg": "🥚",
}


def picture(name: str, size: float, role: Role = "given") -> Figure:
    return Figure(size, size, (Icon(0, 0, size, size, PICTURES[name], role),))
