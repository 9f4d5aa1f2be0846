"""A task with several kinds of question, which the option `ask` chooses among."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.drawing.figures import SMALLEST, Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.sole import sole
from worksheets.families.task import Q, TopicTask
from worksheets.topics.shape.options import Options

_PROMPT = 38.0  # its least width, which leaves room for three columns


class Asking(TopicTask[Options, Q]):
    asks: ClassVar[Mapping[str, tuple[Level, ...]]]  # each with the levels that have it
    uses: tuple[str, ...] = ("ask",)

    @abstractmethod
    def ask_of(self, question: Q) -> str:
        """One of `asks`."""

    @abstractmethod
    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Q | None: ...

    def verdict(self, question: Q) -> str:
        """Its answer, where that is one of two or three, so that a page has each about equally often."""
        return ""

    def variant(self, question: Q) -> str:
        return f"{self.ask_of(question)} {self.verdict(question)}".strip()

    def resolve(self, options: Options, own: Sequence[Q]) -> Options:
        foreign = [each for each in options.ask or () if each not in self.asks]
        if foreign and options.for_task:
            raise refusal("shape.other_ask", "ask", value=foreign[0], task=self.name, choices=list(self.asks))
        return options

    def sample(self, options: Options, level: Level, chance: Chance) -> Q | None:
        asks = [each for each in options.ask or self.asks if level in self.asks.get(each, ())]
        return self.sample_asking(chance.pick(asks), options, level, chance) if asks else None

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Q | None:
        ask = variant.split()[0]
        return self.sample_asking(ask, options, level, chance) if level in self.asks[ask] else None

    def violated(self, question: Q, options: Options) -> Iterator[str]:
        if options.ask and self.ask_of(question) not in options.ask:
            yield "ask"

    def magnitude(self, question: Q) -> int:
        return 0


class Prompting(Asking[Q]):
    """Each problem says what it asks, unless all ask the same and the instruction can say it."""

    def _only_ask(self, options: Options) -> str | None:
        ask = sole(options.ask or ())
        return ask if ask in self.asks and not options.is_own else None

    def instruction(self, options: Options, style: Style) -> str:
        ask = self._only_ask(options)
        return style.say(f"ask.{self.name}.{ask}" if ask else "task." + self.name)

    def prompt(self, question: Q, options: Options, style: Style) -> str:
        """Empty where the instruction says it all."""
        return "" if self._only_ask(options) else style.term(f"ask.{self.name}.{self.ask_of(question)}")

    def prompted(self, question: Q, options: Options, style: Style, picture: Figure, reply: Figure) -> Figure:
        if not (text := self.prompt(question, options, style)):
            return stacked([picture, reply], 3, "middle")
        prompt = style.paragraph(text, min(style.room, max(picture.width, _PROMPT)), SMALLEST)
        return stacked([picture, prompt, reply], 1, "middle")
