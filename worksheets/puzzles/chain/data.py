"""A chain's givens, answer and steps, as the record stores them."""

from dataclasses import dataclass

from worksheets.core.numbers import Number

SMALLEST_GROUP = 4
LARGEST_GROUP = 72
MOST_LINKS = 19
MOST_GROUPS = 10  # in one link
COLOURS = 5
MOST_DROP = 1000
SHORTCUT_LINKS = 5
SIDES = "AB"  # the names of two chains that are compared


@dataclass(frozen=True, slots=True)
class Group:
    colour: int
    size: int | None  # None is hidden


Link = tuple[Group, ...]
Links = tuple[Link, ...]


@dataclass(frozen=True, slots=True)
class Given:
    links: Links | None = None
    chains: tuple[Links, Links] | None = None
    drop: int = 0
    score: int | None = None

    @property
    def all_chains(self) -> tuple[Links, ...]:
        return self.chains or (self.links or (),)

    @property
    def all_links(self) -> Links:
        return sum(self.all_chains, ())

    @property
    def sizes(self) -> list[int]:
        """Of the groups that are shown."""
        return [group.size for link in self.all_links for group in link if group.size is not None]

    @property
    def length(self) -> int:
        return max(map(len, self.all_chains))


@dataclass(frozen=True, slots=True)
class Answer:
    score: int | None = None
    garbage: int | None = None
    remainder: int | None = None
    estimate: Number | None = None
    more: int | None = None
    size: int | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """How one link scores."""

    link: int
    pieces: int
    chain_bonus: int
    colour_bonus: int
    group_bonuses: tuple[int, ...]
    bonus: int  # their total, kept within its limits
    points: int
    chain: int | None = None  # which of two


def colours_in(link: Link) -> int:
    return len({group.colour for group in link})


def hidden_link(links: Links) -> int:
    return next(index for index, link in enumerate(links) if any(group.size is None for group in link))


def revealed(links: Links, size: int) -> Links:
    """The chain with its hidden group at this size."""
    return tuple(tuple(Group(group.colour, group.size or size) for group in link) for link in links)
