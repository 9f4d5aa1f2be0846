"""Values that a long build makes by the ten thousand."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value_class(kind: type[T]) -> type[T]:
    """A dataclass that mypy keeps frozen. With `frozen`, each would take three times as long to make."""
    return dataclass(unsafe_hash=True, slots=True)(kind)
