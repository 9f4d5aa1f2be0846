"""Text that must stay on one line, such as an equation or an amount with its unit."""

NO_BREAK = "\N{NO-BREAK SPACE}"


def unbroken(text: str) -> str:
    return text.replace(" ", NO_BREAK)
