"""An append-only JSON Lines file. A crash can leave half of the last line, which readers ignore."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

from pydantic_core import from_json

from coopera.files.reading import Schema, parse_json, read_bytes

S = TypeVar("S", bound=Schema)
MAX_JOURNAL_BYTES = 2_000_000_000


class Journal(Generic[S]):
    def __init__(self, path: Path, schema: type[S]) -> None:
        self.path, self._schema = path, schema

    def read(self) -> Iterator[tuple[str, S]]:
        """Yield each record with its place in the file."""
        for number, line in enumerate(self._whole().split(b"\n"), start=1):
            if line.strip():
                where = f"{self.path}, line {number}"
                yield where, parse_json(self._schema, line, where)

    def append(self, *records: S) -> None:
        self._add("".join(f"{record.model_dump_json()}\n" for record in records).encode())

    def mend(self) -> None:
        """Cut off a half-written last line, so that the next record starts on a line of its own."""
        if self.path.exists():
            whole = self._whole()
            os.truncate(self.path, len(whole))
            self._add(b"" if whole[-1:] in (b"", b"\n") else b"\n")

    def _whole(self) -> bytes:
        content = read_bytes(self.path, MAX_JOURNAL_BYTES)
        end = content.rfind(b"\n") + 1
        try:
            from_json(content[end:])
        except ValueError:
            return content[:end]
        return content  # The last line is whole, and an editor has only dropped its newline.

    def _add(self, content: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
