"""A reading above a word, carried in text by Unicode's annotation marks."""

import re

START, BETWEEN, END = "\ufff9", "\ufffa", "\ufffb"
RUBY = f"{START}[^{END}]*{END}"


def with_ruby(word: str, reading: str) -> str:
    return f"{START}{word}{BETWEEN}{reading}{END}"


def without_ruby(text: str) -> str:
    return re.sub(f"{START}|{BETWEEN}[^{END}]*{END}", "", text) if START in text else text


def pieces(text: str) -> list[tuple[str, str]]:
    """Each stretch of text with its reading, which is mostly empty."""
    stretches = (each.strip(START + END).partition(BETWEEN) for each in re.split(f"({RUBY})", text) if each)
    return [(word, reading) for word, _, reading in stretches]
