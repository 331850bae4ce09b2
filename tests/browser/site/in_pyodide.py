"""The plug-in with which pytest runs the contract suite inside the browser's worker."""

import inspect
import json

import pytest
from pyodide.ffi import run_sync
from site_js import fetchBytes, keyValues, queues

from monte_rolla.browser.key_values import KeyValues
from monte_rolla.browser.worker import world_on


@pytest.fixture
def site_world():
    def new_world(is_saving):
        held = json.loads(run_sync(keyValues.read("")))["result"]
        run_sync(keyValues.commit(json.dumps([[key, text, None] for key, text in held])))
        world = world_on(own := KeyValues(keyValues), queues, fetchBytes)
        if not is_saving:
            own.stop_saving()
        return world

    return new_world


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    run_sync(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True
