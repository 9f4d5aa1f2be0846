"""The editor's settings as the text of a config."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from worksheets.core import limits


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        """Numbers go unquoted, as a person would type them.

        Text with any sign is quoted, since a config is read leniently: „Mathe“ would lose its own quotes.
        """
        if re.fullmatch(r"0|[1-9][0-9]{0,14}", text):
            return self.represent_int(int(text))
        style = (
            None
            if re.fullmatch(r"\w[\w .-]*", text)
            else "'"
            if text.replace("\u3000", "").isprintable()
            else '"'
        )
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def config_text(config: Mapping[str, Any]) -> str:
    """YAML that `worksheets build` turns into the same problems."""
    last = ("sections", "days", "roster")
    ordered = {"format": 1} | dict(sorted(config.items(), key=lambda item: item[0] in last))
    return yaml.dump(ordered, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=limits.CONFIG_BYTES)
