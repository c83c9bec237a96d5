"""Play across machines, with no Qt. docs/python.md describes this interface."""

from sobremesa.net.errors import NetError
from sobremesa.net.guest import create_table, join

__all__ = ["NetError", "create_table", "join"]
