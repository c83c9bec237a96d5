"""Keeps an error in an event handler from ending the app."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

P = ParamSpec("P")


def reporting_errors(handler: Callable[P, None]) -> Callable[P, None]:
    """For one that runs within a call of ours, such as `show`: PySide 6.12 crashes if it raises."""

    @wraps(handler)
    def handle(*args: P.args, **named: P.kwargs) -> None:
        try:
            handler(*args, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return handle
