"""Imports Mage without scikit-learn and IPython, which it loads for three functions that a load never calls."""

import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

DEFERRED = {"sklearn": [], "sklearn.utils": ["estimator_html_repr"], "memory_profiler": ["memory_usage"]}


@contextmanager
def deferring_unused_libraries() -> Iterator[None]:
    """The stand-ins are gone afterwards, so a block that wants the real library gets it."""
    stand_ins = {name: ModuleType(name) for name in DEFERRED if name.split(".")[0] not in sys.modules}
    for name, module in stand_ins.items():
        vars(module).update({function: _deferred(name, function) for function in DEFERRED[name]})
    sys.modules.update(stand_ins)
    try:
        from mage_ai.shared import complex as kinds

        is_model = kinds.is_model_sklearn
        kinds.is_model_sklearn = lambda data: "sklearn" in sys.modules and is_model(data)
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]


def _deferred(module: str, function: str) -> Callable[..., Any]:
    return lambda *args, **kwargs: getattr(importlib.import_module(module), function)(*args, **kwargs)
