"""The browser page: a thin front end over the pipeline. Its endpoints are internal."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
