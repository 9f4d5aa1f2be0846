"""Typed groups of settings, read from what a user typed with every mistake reported."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from worksheets.core.errors import Findings, Message, message, refusal
from worksheets.core.readers import Reader, Schema, pairs, scalar
from worksheets.core.spelling import nearest, recognise

# A user is better served by the first few than by thousands, and each suggestion takes time.
_MOST_UNKNOWN_KEYS = 20


class Settings(BaseModel):
    """Each field has a `Reader`, a description and a default. An optional field defaults to None."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # Fields that the program works out. A record stores them, but users cannot set them.
    derived: ClassVar[tuple[str, ...]] = ()

    __slots__ = ("_known_hash",)  # which a copy does not take over

    def __hash__(self) -> int:
        """Kept, since options are in the key of a cache for every problem that is drawn."""
        try:
            return int(self._known_hash)  # type: ignore[attr-defined]
        except AttributeError:
            object.__setattr__(self, "_known_hash", hash(frozenset(self.__dict__.items())))
            return hash(self)

    @classmethod
    def offered(cls) -> list[str]:
        """The settings that a user may state."""
        return [name for name in cls.model_fields if name not in cls.derived]

    @classmethod
    def readers(cls) -> Mapping[str, Reader[Any]]:
        return _readers(cls)

    @classmethod
    def read(cls, raw: object) -> Self:
        findings = Findings()
        settings = cls.read_what_is_right(raw, findings)
        findings.stop_if_any()
        return settings

    @classmethod
    def read_what_is_right(cls, raw: object, findings: Findings) -> Self:
        """Note the mistakes, and return the settings that have none."""
        typed = by_known_key(raw, cls.model_fields, findings)
        try:
            return cls.model_validate(typed)
        except ValidationError as invalid:
            for error in invalid.errors():
                name = error["loc"][0]
                if typed.pop(str(name)) == "":
                    findings.add([message("no_value", name)])
                else:
                    findings.add(each.under(name) for each in _errors_of(error))
            return cls.model_validate(typed)

    def stated(self, *names: str) -> bool:
        """Whether any of these was set, and not left to its default."""
        return not self.model_fields_set.isdisjoint(names)

    def changed(self, **values: object) -> Self:
        return self.model_copy(update=values)

    def without(self, *names: str) -> Self:
        """The same settings with these left unstated."""
        kept = {name: getattr(self, name) for name in self.model_fields_set.difference(names)}
        return self.model_construct(**kept)

    def written(self) -> dict[str, Any]:
        """Plain data that `read` turns back into these settings."""
        values = ((name, reader, getattr(self, name)) for name, reader in self.readers().items())
        return {name: None if value is None else reader.write(value) for name, reader, value in values}

    @classmethod
    def json_schema(cls) -> Schema:
        properties = {
            name: reader.schema() | {"description": cls.model_fields[name].description}
            for name, reader in cls.readers().items()
            if name not in cls.derived
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}


S = TypeVar("S", bound=Settings)


class Nested(Reader[S]):
    """A group of settings as one setting: `moves: {rock: 3}`, or `--moves rock=3`."""

    metavar = "NAME=VALUE,…"

    def __init__(self, model: type[S]) -> None:
        self.model = model

    def read(self, raw: object) -> S:
        example = "{" + ", ".join(f"{name}: …" for name in self.model.model_fields) + "}"
        return self.model.read(dict(pairs(raw, example)))

    def write(self, value: S) -> object:
        return value.written()

    def schema(self) -> Schema:
        return self.model.json_schema()


def by_known_key(raw: object, known: Collection[str], findings: Findings) -> dict[str, object]:
    """A mapping with each key in its own spelling. Unknown and doubled keys are noted and left out."""
    if not isinstance(raw, Mapping):
        raise refusal("not_a_mapping", example=f"{next(iter(known))}: …")
    typed: dict[str, object] = {}
    unknown = []
    for key, value in raw.items():
        name = recognise(scalar(key), known)
        if name is None:
            unknown.append(scalar(key))
        elif name in typed:
            findings.add([message("doubled_key", scalar(key), name=name)])
        elif value is not None:
            typed[name] = value
    for key in unknown[:_MOST_UNKNOWN_KEYS]:
        suggestion = nearest(key, known)
        code = "misspelt_key" if suggestion else "unknown_key"
        findings.add([message(code, key, suggestion=suggestion, choices=tuple(known))])
    return typed


@cache
def _readers(model: type[Settings]) -> dict[str, Reader[Any]]:
    return {
        name: next(each for each in field.metadata if isinstance(each, Reader))
        for name, field in model.model_fields.items()
    }


def _errors_of(error: Mapping[str, Any]) -> tuple[Message, ...]:
    """Readers are the only validators, so every error wraps a Refusal."""
    errors: tuple[Message, ...] = error["ctx"]["error"].errors
    return errors
