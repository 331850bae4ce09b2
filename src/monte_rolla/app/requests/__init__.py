"""Every request, each declared once by `@request` in a module of this folder."""

from importlib import import_module
from pkgutil import iter_modules

from monte_rolla.app.requests.request_table import REQUESTS

__all__ = ["REQUESTS"]

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
