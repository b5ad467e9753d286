"""`--help` in the usual form, `--games N`. Typer's own shows Python's types: `<int range>`."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption


class Command(TyperCommand):
    def get_short_help_str(self, limit: int = 0) -> str:
        """The whole first sentence, for the list of commands."""
        return " ".join((self.help or "").split()).partition(". ")[0].rstrip(".") + "."

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(_argument_name(argument) for argument in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [it for it in self.get_params(ctx) if isinstance(it, TyperOption)]
        sections = {
            "Arguments": [(_argument_name(it), it.help or "") for it in self._arguments()],
            "Options": [(_option_name(it, ctx), _option_help(it)) for it in options],
        }
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[TyperArgument]:
        return [it for it in self.params if isinstance(it, TyperArgument)]


def _argument_name(argument: TyperArgument) -> str:
    name = argument.metavar or str(argument.name).upper() + ("" if argument.nargs == 1 else "...")
    return name if argument.required else f"[{name}]"


def _option_name(option: TyperOption, ctx: Any) -> str:
    """Typer's `--to <a|b>` without the brackets, a number as N, and text by the option's name."""
    written, _ = option.get_help_record(ctx) or ("", "")
    name, _, value = written.partition(" <")
    if not value:
        return written  # A flag, or a value that the option itself has named.
    if "|" in value:
        return f"{name} {value.rstrip('>')}"
    return f"{name} {'N' if value.startswith('int') else name.lstrip('-').upper()}"


def _option_help(option: TyperOption) -> str:
    default = option.show_default if isinstance(option.show_default, str) else option.default
    notes = [] if default is None or option.is_flag else [f"default: {default}"]
    notes += [f"variable: {option.envvar}"] if option.envvar else []
    return f"{option.help}  [{'; '.join(notes)}]" if notes else option.help or ""
