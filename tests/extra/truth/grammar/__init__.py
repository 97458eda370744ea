"""Writes programs. Each module offers the choices for one part; `program` puts them together."""
