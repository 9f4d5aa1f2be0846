"""Commands that are made on demand, with flags that come from the settings models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from worksheets.cli import language
from worksheets.core.spelling import nearest, plain, recognise

if TYPE_CHECKING:
    from worksheets.core.settings import Settings

Command = Any  # typer keeps its class of commands private
_CONTEXT = {
    "help_option_names": ["-h", "--help"],
    "token_normalize_func": lambda name: name.lower().replace("_", "-"),
}
_MESSAGES = Parameter(
    "messages",
    Parameter.KEYWORD_ONLY,
    default=None,
    annotation=Annotated[
        str | None,
        typer.Option(
            "--messages",
            metavar="|".join(language.CHOICES),
            help="The language of mistakes and warnings. Default: the system's.",
        ),
    ],
)


def _app(**settings: Any) -> typer.Typer:
    return typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, **settings
    )


def lazy_group(
    name: str,
    callback: Callable[..., None],
    names: Sequence[str],
    make: Callable[[str], Command],
    describe: Callable[[str], str] | None = None,
) -> Command:
    """With `describe`, the help lists the commands without making them."""

    class LazyGroup(TyperGroup):
        def list_commands(self, ctx: Any) -> list[str]:
            return list(names)

        def get_command(self, ctx: Any, cmd_name: str) -> Command:
            if found := recognise(cmd_name, names):
                return make(found)
            guess = nearest(cmd_name, names)
            hint = f"Did you mean {guess}?" if guess else f"Choose one of: {', '.join(names)}."
            return ctx.fail(f"There is no {cmd_name!r}. {hint}")

        def format_commands(self, ctx: Any, formatter: Any) -> None:
            if describe is None:
                super().format_commands(ctx, formatter)
                return
            with formatter.section("Commands"):
                formatter.write_dl([(each, describe(each)) for each in names])

        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            return super().parse_args(ctx, [_repaired(each) for each in args])

    app = _app(name=name, cls=LazyGroup, no_args_is_help=True, context_settings=_CONTEXT)
    app.callback()(callback)
    return typer.main.get_group(app)


def _repaired(argument: str) -> str:
    """A flag that was typed in full width, or whose hyphens a word processor made into a dash."""
    flag, equals, value = argument.replace("＝", "=", 1).partition("=")
    name = plain(flag).lstrip("-")
    if (
        not flag.isascii()
        and plain(flag).startswith("-")
        and name.isascii()
        and name.replace("-", "").isalpha()
    ):
        return f"{'-' if len(name) == 1 else '--'}{name}{equals}{value}"
    return argument


def _as_typed(value: object) -> object:
    """A flag that takes a list may be repeated. Given once, it is text like any other flag."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def command(
    name: str, function: Callable[..., None], flags: Iterable[Parameter] = (), help: str | None = None
) -> Command:
    """`function` takes the settings' flags as `**settings`, and gets only those that were given."""
    extra = list(flags)
    own = [each for each in signature(function).parameters.values() if each.kind is not Parameter.VAR_KEYWORD]
    names = {each.name for each in own}

    def run(messages: str | None, **values: object) -> None:
        if (chosen := messages and recognise(messages, language.CHOICES)) is None and messages:
            raise typer.BadParameter(f"choose one of {', '.join(language.CHOICES)}", param_hint="--messages")
        language.asked.set(chosen)
        settings = {
            key: _as_typed(value) for key, value in values.items() if key not in names and value is not None
        }
        function(**{key: values[key] for key in names}, **settings)

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*extra, *own, _MESSAGES)]
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}

    class QuickCommand(TyperCommand):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            # Typer builds a validator for each flag, given or not, which slows every start.
            typed = {argument.partition("=")[0] for argument in args if argument.startswith("-")}
            used = [
                each
                for each in self.params
                if each.name in (*names, _MESSAGES.name) or typed & {*each.opts, *each.secondary_opts}
            ]
            if typed <= {flag for each in used for flag in (*each.opts, *each.secondary_opts)}:
                self.params = used
            return super().parse_args(ctx, args)

    app = _app()
    app.command(name, cls=QuickCommand, help=help or function.__doc__)(run)
    return typer.main.get_command(app)


def flags_of(
    model: "type[Settings]", names: Iterable[str], metavars: Mapping[str, str] | None = None
) -> list[Parameter]:
    """Flags take text, which the same readers as a config's turn into values."""
    parameters = []
    for name in names:
        reader, help = model.readers()[name], model.model_fields[name].description
        flag = "--" + name.replace("_", "-")
        annotation: object
        if reader.control == "switch":
            annotation = Annotated[
                bool | None, typer.Option(f"{flag}/--no-{flag[2:]}", help=help, show_default=False)
            ]
        else:
            metavar = (metavars or {}).get(name, reader.metavar)
            option = typer.Option(flag, help=help, metavar=metavar, show_default=False)
            annotation = (
                Annotated[list[str] | None, option] if reader.is_list else Annotated[str | None, option]
            )
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation))
    return parameters
