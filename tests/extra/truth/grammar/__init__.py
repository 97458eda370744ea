"""Writes programs. Each module offers the choices for one part; `program` puts them together."""
from . import counts_in_objects, measures  # noqa: F401, they add to the choices of `counts`
