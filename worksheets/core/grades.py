"""School years. No grade at all is None, which is not kindergarten."""

KINDERGARTEN = 0
GRADES = range(KINDERGARTEN, 7)


def is_young(grade: int | None) -> bool:
    """Up to grade 2, children write large and do not yet divide."""
    return grade is not None and grade <= 2


def grade_name(grade: int | None) -> str:
    return "k" if grade == KINDERGARTEN else str(grade)
