"""Reading and writing files: YAML as people save it, and writes that are whole or absent."""

from __future__ import annotations

import codecs
import contextlib
import errno
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from bs4 import UnicodeDammit
from pydantic import BaseModel, ConfigDict, ValidationError

from coopera.errors import FolderBusy, InputError, unknown

MAX_YAML_BYTES = 1_000_000
MAX_YAML_DEPTH = 20
MAX_YAML_VALUES = 100_000
MAX_JSON_BYTES = 50_000_000
_ENCODINGS = ["utf-8", "windows-1252", "iso-8859-1"]  # tried in turn, unless a byte order mark says otherwise

Location = Sequence[str | int]


class Schema(BaseModel):
    """The base of every file format: immutable, and a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_strip_whitespace=True)


S = TypeVar("S", bound=Schema)


class _Loader(yaml.SafeLoader):
    """Reads numbers as people mean them. YAML 1.1 takes 010 for 8, in base 8, and 9:30 for 570, in base 60."""

    depth = 0

    def get_event(self) -> yaml.Event:
        event: yaml.Event = super().get_event()  # type: ignore[no-untyped-call]
        self.depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if self.depth > MAX_YAML_DEPTH:
            raise RecursionError
        return event

    def construct_number(self, node: yaml.ScalarNode) -> object:
        if ":" in node.value:
            return node.value
        if node.tag.endswith("float"):
            return self.construct_yaml_float(node)
        return int(node.value) if node.value.lstrip("+-").isdecimal() else self.construct_yaml_int(node)


class Dumper(yaml.SafeDumper):
    """Quotes the text that the loader would take for a number."""


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_number)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.construct_number)
# YAML 1.1 takes 1e-3 for text. The digits are few, so that an id such as 1234e567 stays text.
_EXPONENT = re.compile(r"[-+]?\d{1,3}(\.\d*)?[eE][-+]?\d{1,2}$")
for _resolver in (_Loader, Dumper):
    _resolver.add_implicit_resolver("tag:yaml.org,2002:float", _EXPONENT, list("-+0123456789"))


class YamlFile:
    """A YAML document that can say on which line a value stands."""

    def __init__(self, path: Path, *, list_as: str | None = None, limit: int = MAX_YAML_BYTES) -> None:
        """With `list_as`, the document is a list, and is read as the value of that key. `limit` is in bytes."""
        self.path = path
        text = "".join(f"{line.rstrip()}\n" for line in read_text(path, limit).splitlines())
        try:
            loader = _Loader(text)
            self._root = loader.get_single_node()
            if not isinstance(self._root, yaml.SequenceNode if list_as else yaml.MappingNode):
                form = "- entry" if list_as else "key: value"
                raise InputError(f"{path}, line 1: expected lines of the form `{form}`.")
            self._refuse_repeats(self._root)
            document = loader.construct_document(self._root)
            self.data: dict[str, Any] = {list_as: document} if list_as else document
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            opened = f" ({error.context} on line {error.context_mark.line + 1})" if error.context_mark else ""
            hint = " Indent with spaces, not tabs." if "'\\t'" in str(error.problem) else ""
            raise InputError(f"{path}, line {mark.line + 1 if mark else 1}: {error.problem}{opened}.{hint}") from None
        except RecursionError:
            raise InputError(f"{path} nests deeper than the limit of {MAX_YAML_DEPTH} levels.") from None
        except InputError:
            raise
        except (yaml.YAMLError, ValueError) as error:
            raise InputError(f"{path} is not YAML text: {error}") from None

    def parse(self, schema: type[S]) -> S:
        while True:
            try:
                return schema.model_validate(self.data)
            except ValidationError as error:
                if not sum(self._respell(complaint) for complaint in error.errors()):
                    raise self.error(*explain(error)) from None

    def error(self, location: Location, cause: object) -> InputError:
        return InputError(f"{self.path}, line {self.line(location)}: {cause}")

    def line(self, location: Location) -> int:
        """Follow keys and indices as far as the document has them."""
        node: Any = self._root
        line: int = node.start_mark.line
        for step in location:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if str(key.value).strip() == str(step):
                        node, line = value, key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return line + 1

    def _respell(self, complaint: Any) -> bool:
        """Take `Tiles` for `tiles`, and `"1"` for 1: every choice of a Literal is a lower-case word or a number."""
        typed = complaint["input"]
        if complaint["type"] != "literal_error" or not isinstance(typed, str):
            return False
        word = typed.strip().casefold()
        choice = int(word) if word.isdecimal() and len(word) < 10 else word
        holder: Any = self.data
        for step in complaint["loc"]:
            with contextlib.suppress(LookupError, TypeError):  # a step may name a union's member, not a key
                if holder[step] is typed and choice != typed:
                    holder[step] = choice
                    return True
                holder = holder[step]
        return False

    def _refuse_repeats(self, root: yaml.Node) -> None:
        """Refuse a repeated key, which YAML would drop silently, and aliases that expand without bound."""
        pending = [root]
        seen = 0
        while pending:
            node = pending.pop()
            seen += 1
            if seen + len(pending) > MAX_YAML_VALUES:
                raise InputError(f"{self.path} expands to more than the limit of {MAX_YAML_VALUES:,} values.")
            if isinstance(node, yaml.SequenceNode):
                pending += node.value
            elif isinstance(node, yaml.MappingNode):
                keys = set()
                for key, value in node.value:
                    if not isinstance(key, yaml.ScalarNode) or key.value in keys:
                        cause = f"{key.value!r} is given twice" if isinstance(key.value, str) else "a key must be text"
                        raise InputError(f"{self.path}, line {key.start_mark.line + 1}: {cause}.")
                    keys.add(key.value)
                    pending.append(value)


def explain(error: ValidationError) -> tuple[Location, str]:
    """Put the most telling of pydantic's complaints into one sentence."""
    # A misspelt key also shows up as a missing one, and a newer format as anything at all.
    first = min(error.errors(), key=lambda e: (e["loc"] != ("format",), e["type"] != "extra_forbidden"))
    location = first["loc"]
    name = next((step for step in reversed(location) if isinstance(step, str) and step != "[key]"), "the file")
    if location == ("format",) and first["type"] != "missing":
        return location, f"format {first['input']!r} is not one that this version reads. Upgrade COOPERA."
    if first["type"] == "extra_forbidden":
        return location, f"unknown key {name!r}."
    if first["type"] == "missing":
        return location, f"{name!r} {'is missing' if name == location[-1] else 'needs more values'}."
    if first["type"] == "value_error":
        return location, first["msg"].removeprefix("Value error, ")
    if first["type"] == "json_invalid":
        return location, f"it is damaged ({first['ctx']['error']})."
    if "servers" in location:  # what was typed there may be a key
        return location, f"{name}: {first['msg'].lower()}."
    return location, f"{name}: {first['msg'][0].lower()}{first['msg'][1:]}, not {str(first['input'])[:60]!r}."


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # a pipe has none
            raw = b"" if size > limit else file.read(None if size else limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if max(size, len(raw)) > limit:
        raise InputError(f"{path} is larger than the limit of {limit:,} bytes.")
    return raw


def read_json(schema: type[S], path: Path, limit: int = MAX_JSON_BYTES) -> S:
    return parse_json(schema, read_bytes(path, limit), str(path))


def parse_json(schema: type[S], content: bytes, where: str) -> S:
    try:
        return schema.model_validate_json(content.removeprefix(codecs.BOM_UTF8))
    except ValidationError as error:
        raise InputError(f"{where} cannot be read: {explain(error)[1]}") from None


def read_text(path: Path, limit: int) -> str:
    """Read text saved as UTF-8, UTF-16 or Windows-1252, with any line endings."""
    raw = read_bytes(path, limit)
    text = (UnicodeDammit(raw, user_encodings=_ENCODINGS).unicode_markup or "") if raw else ""
    return text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")


def shipped(kind: str, name: str, files: Path | dict[str, Path]) -> Path:
    """Resolve what a user typed: the id of one of some `files`, or of those in a folder, or the path of their own."""
    known = {path.stem: path for path in files.glob("*.yaml")} if isinstance(files, Path) else files
    if name in known:
        return known[name]
    if Path(name).suffix.lower() in (".yaml", ".yml") or os.path.isfile(name):
        return Path(name)
    raise InputError(f"{unknown(kind, name, known)} Or give the path of a YAML file.")


def as_yaml(value: Schema) -> str:
    """Write only what was given, in the order of the fields."""
    given = value.model_dump(exclude_unset=True)
    return yaml.dump(given, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=120)


def refuse_occupied(folder: Path, advice: str = "Choose another --out.") -> None:
    """Make sure that a folder is new or empty, and can be written."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists. {advice}")
    parent = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not parent.is_dir() or not os.access(parent, os.W_OK):
        raise InputError(f"{folder} cannot be made: {parent} is not a folder that you can write in.")


@contextlib.contextmanager
def folder_lock(
    folder: Path, patience: float = 0, *, may_link: Callable[[Path], bool] = lambda path: False
) -> Iterator[None]:
    """Lock a folder, waiting for `patience` seconds at most. `may_link` says which paths in it may be links."""
    import filelock

    refuse_links(folder, may_link)
    try:
        lock = filelock.FileLock(folder / ".lock").acquire(timeout=patience)
    except filelock.Timeout:
        raise FolderBusy(f"Another process is writing to {folder}.") from None
    except (OSError, NotImplementedError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
        advice = "Choose a folder on another disk, or have this one mounted with locks (NFS: lock, Lustre: flock)."
        raise InputError(f"{folder} is on a disk without file locks, which keep two writers apart. {advice}") from None
    with lock:
        yield


@contextlib.contextmanager
def shared_folder_lock(part: Path) -> Iterator[None]:
    """Lock a folder within another, such as a run's ratings, in which several may write."""
    if part.is_symlink():
        raise _link_error(part, part.parent)
    part.mkdir(exist_ok=True)
    with folder_lock(part, patience=30):
        for draft in part.rglob(".*.part"):
            draft.unlink()
        yield


def refuse_links(folder: Path, may_link: Callable[[Path], bool] = lambda path: False) -> None:
    """A folder from elsewhere may hold a link, through which a write would land outside it."""
    links = (path for path in folder.rglob("*") if path.is_symlink())
    if link := next((path for path in links if not may_link(path.relative_to(folder))), None):
        raise _link_error(link, folder)


def _link_error(link: Path, folder: Path) -> InputError:
    return InputError(f"{link} is a link. Put a copy in its place: nothing is written outside {folder}.")


def atomic_write(path: Path, content: bytes | str) -> None:
    """Write so that a reader, or a crash, finds the old file or the new one and never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def atomic_write_folder(folder: Path, write: Callable[[Path], object]) -> None:
    """Make a folder that is whole or absent."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".draft-") as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        write(draft)
        if folder.is_dir() and not any(folder.iterdir()):  # it may be the working directory, so it must stay
            for entry in draft.iterdir():
                entry.rename(folder / entry.name)
        else:
            draft.rename(folder)
