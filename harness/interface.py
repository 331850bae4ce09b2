"""What programs rely on, as data: the commands' flags, the Python API, and the page's names."""

import dataclasses
import inspect
import re
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints

import typer

import monte_rolla
from monte_rolla.cli.app import app
from monte_rolla.envs.encoding import legal_actions
from monte_rolla.envs.pettingzoo import env

_API_PAGE = Path(__file__).parent.parent / "docs" / "api.md"


def commands(group: Any = None, prefix: str = "") -> dict[str, list[dict[str, Any]]]:
    """Each command's arguments and flags, in order."""
    group = group or typer.main.get_command(app)
    hints = get_type_hints(inspect.unwrap(group.callback)) if group.callback else {}
    found = {prefix.strip(): [_parameter(each, hints.get(each.name)) for each in group.params]}
    for name, command in getattr(group, "commands", {}).items():
        found |= commands(command, f"{prefix} {name}")
    return found


def _parameter(parameter: Any, hint: object) -> dict[str, Any]:
    is_flag = parameter.param_type_name == "option"
    return {
        "flags": parameter.opts if is_flag else [],
        "required": parameter.required,
        "takes_value": not getattr(parameter, "is_flag", False),
        "repeats": parameter.multiple or parameter.nargs == -1,
        "default": parameter.default,
        "choices": list(get_args(hint)) if get_origin(hint) is Literal else [],
        "variable": parameter.envvar,
    }


def python_names() -> dict[str, list[str] | None]:
    """The parameters of each documented function, class and method. Other attributes have None."""
    documented = set(re.findall(r"\w+", " ".join(re.findall("`(.*?)`", _API_PAGE.read_text("utf-8")))))
    found: dict[str, Any] = {name: getattr(monte_rolla, name) for name in monte_rolla.__all__}
    for name, owner in list(found.items()):
        if inspect.isclass(owner):
            fields = (
                [each.name for each in dataclasses.fields(owner)] if dataclasses.is_dataclass(owner) else []
            )
            members = documented.intersection([*dir(owner), *fields])
            found |= {f"{name}.{member}": getattr(owner, member, None) for member in sorted(members)}
    found |= {"envs.pettingzoo.env": env, "envs.encoding.legal_actions": legal_actions}
    return {name: _signature(each) if callable(each) else None for name, each in found.items()}


def _signature(function: Any) -> list[str]:
    """Parameters' names, with `=` after those that have a default and `*` before those passed by name."""
    return [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]


def page_names() -> list[str]:
    """Every `data-testid` in the page's code."""
    scripts = (Path(monte_rolla.__file__).parent / "web").rglob("*.js")
    pattern = r'testid"?(?::| =) "([\w-]+)"'
    return sorted({name for script in scripts for name in re.findall(pattern, script.read_text("utf-8"))})
