"""The settings that plainly clash."""

from worksheets.core.bounds import Bound
from worksheets.core.errors import refusal
from worksheets.core.grades import grade_name
from worksheets.core.problems import ProblemSpec
from worksheets.puzzles.drill.options import BOUNDS, Options
from worksheets.puzzles.drill.reach import is_out_of_reach


def refuse_clashes(options: Options, specs: tuple[ProblemSpec, ...]) -> None:
    _refuse_clashing_options(options)
    refuse_idle_methods(options)
    _refuse_clashing_bounds(options)
    for spec in specs:
        _refuse_clashing_level(options, spec)
    _refuse_levels_out_of_reach(options, specs)


def refuse_idle_methods(options: Options) -> None:
    """A way of writing the working that no problem of the section would show."""
    for name, form, signs in (
        ("working", "line", "+-*/"),
        ("carry_position", "column", "+*"),
        ("subtraction_method", "column", "-"),
    ):
        if getattr(options, name) and options.form != form:
            raise refusal("drill.wrong_form", name, other="form")
        if getattr(options, name) and not set(options.operation) & set(signs):
            raise refusal("drill.clash", name, other="operation")
    if options.round_to and "/" not in options.operation:
        raise refusal("drill.needs_division", "round_to")


def _refuse_clashing_options(options: Options) -> None:
    signs, form = set(options.operation), options.form
    remains = options.has_remainders
    if options.terms > 2 and signs & {"*", "/"}:
        raise refusal("drill.three_terms", "terms")
    if options.tables and not signs & {"*", "/"}:
        raise refusal("drill.tables_need_operation", "tables")
    if (remains or options.short_division) and "/" not in signs:
        raise refusal("drill.needs_division", "remainder" if remains else "short_division")
    is_plain = {
        "decimals": not options.decimals,
        "fractions": not options.fractions,
        "negatives": not options.negatives,
    }
    clashes = [
        ("fractions", "decimals", options.fractions and options.decimals),
        *(("remainder", kind, remains and not is_plain[kind]) for kind in ("fractions", "negatives")),
        *(
            ("round_to", kind, options.round_to and getattr(options, kind))
            for kind in ("fractions", "negatives", "tables")
        ),
        ("round_to", "remainder", options.round_to and remains),
        ("round_to", "blank", options.round_to and options.blank not in (None, "result")),
        ("round_to", "form", options.round_to and form in ("grid", "stack")),
        *(("tables", kind, options.tables and not is_plain[kind]) for kind in ("decimals", "fractions")),
        *(
            ("multiple_of", kind, options.multiple_of and getattr(options, kind))
            for kind in ("decimals", "fractions", "tables")
        ),
        ("short_division", "form", options.short_division and form != "column"),
        ("fractions", "form", options.fractions and form != "line"),
        ("negatives", "form", options.negatives and form == "column"),
        ("remainder", "form", remains and form == "grid"),
        ("terms", "form", options.terms > 2 and form == "grid"),
        ("blank", "form", options.blank not in (None, "result") and form == "grid"),
        ("across", "form", options.across and form != "grid"),
        ("down", "form", options.down and form != "grid"),
    ]
    for name, other, holds in clashes:
        if holds:
            raise refusal("drill.wrong_form" if other == "form" else "drill.clash", name, other=other)
    if form == "column" and options.terms > 2 and "-" in signs:
        raise refusal("drill.not_in_columns", "form")


def _refuse_clashing_bounds(options: Options) -> None:
    left, right = options.left, options.right
    for name in ("right", "tables"):
        if "/" in options.operation and getattr(options, name) == Bound(0, 0):
            raise refusal("drill.divides_by_zero", name)
    if "-" in options.operation and left and right and left.high < right.low and not options.negatives:
        raise refusal("drill.always_negative", "right", left=str(left), right=str(right))
    for name in BOUNDS:
        bound = getattr(options, name)
        if bound and options.max is not None and bound.low > options.max:
            raise refusal("drill.above_max", name, least=str(bound.low), most=str(options.max))


def _refuse_clashing_level(options: Options, spec: ProblemSpec) -> None:
    if spec.levels == ("expert",):
        if options.form == "grid":
            raise refusal("drill.expert_needs_blank", "form")
        if options.round_to:
            raise refusal("drill.expert_needs_blank", "round_to")
        if options.blank == "result":
            raise refusal("drill.expert_needs_blank", "blank")
    elif "expert" not in spec.levels and options.blank in ("left", "right", "operand"):
        raise refusal("drill.blank_is_expert", "blank")


def _refuse_levels_out_of_reach(options: Options, specs: tuple[ProblemSpec, ...]) -> None:
    """Every level needs some operation, and every operation some level."""
    by_level = [[(sign, spec) for sign in options.operation] for spec in specs]
    for pairs in (*by_level, *zip(*by_level, strict=True)):
        if all(is_out_of_reach(options, sign, level) for sign, spec in pairs for level in spec.levels):
            if pairs[0][0] in ("+", "-"):
                raise refusal("drill.beyond_grade", grade=grade_name(options.for_grade))
            if options.tables:
                raise refusal("drill.beyond_tables", "tables")
            raise refusal("drill.beyond_grade_tables", grade=grade_name(options.for_grade))
