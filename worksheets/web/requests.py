"""What the page sends, checked. It is plain data, with files in base64."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from worksheets.core.errors import refusal

Json = dict[str, Any]
Bytes = Annotated[bytes, BeforeValidator(lambda text: b64decode(str(text), validate=True))]


class Sent(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class MarkRow(Sent):
    sheet: int
    name: str = ""
    wrong: str = ""


class Earlier(Sent):
    """A sheet that was printed before, with any marks."""

    name: str
    record: str
    marks: tuple[MarkRow, ...] = ()


class Draft(Sent):
    """What the editor holds. With a `record` it is a reprint, and `config` has only page settings."""

    name: str
    config: Json
    record: str | None = None
    only: tuple[str, ...] = ()
    logo: Bytes | None = None
    pupils: tuple[Json, ...] = ()
    after: tuple[Earlier, ...] = ()


class Previewing(Sent):
    draft: Draft
    page: int = Field(0, ge=0)


class Building(Sent):
    draft: Draft
    parts: tuple[str, ...]


class Levelling(Sent):
    config: Json


class Upload(Sent):
    name: str
    data: Bytes


class ClassUpload(Upload):
    picks: dict[str, str] = {}


class Query(Sent):
    text: str = Field(max_length=200)


S = TypeVar("S", bound=Sent)


def checked(model: type[S], data: Mapping[str, Any]) -> S:
    try:
        return model.model_validate(data)
    except (ValidationError, RecursionError):
        raise refusal("bad_request") from None
