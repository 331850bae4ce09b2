"""The plug-in with which pytest runs the contract suite inside the browser's worker."""

import inspect
import json

import pytest
from pyodide.ffi import run_sync
from site_js import fetchBytes, lanes, shelf

from monte_rolla.browser.shelf import BrowserShelf
from monte_rolla.browser.worker import world_on


@pytest.fixture
def site_parts():
    def parts(is_saving):
        held = json.loads(run_sync(shelf.read("")))["result"]
        run_sync(shelf.commit(json.dumps([[key, text, None] for key, text in held])))
        world = world_on(own := BrowserShelf(shelf), lanes, fetchBytes)
        if not is_saving:
            own.stop_saving()
        return world.games, world.boards, world.handovers, world.jobs, world.tables

    return parts


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    run_sync(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True
