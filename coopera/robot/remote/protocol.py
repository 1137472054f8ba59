"""The messages between a run and a policy that runs elsewhere. docs/policies.md describes them.

Both sides pass over keys that they do not know, so an optional field can be added without a new version.
"""

from __future__ import annotations

import base64
import io
import math
import zlib
from operator import not_
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image as PillowImage
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from coopera.errors import CooperaError
from coopera.files.reading import explain
from coopera.robot.arguments import Arguments
from coopera.robot.loaded_files import LoadedFiles
from coopera.robot.policy import (
    MOST_SKILLS,
    Episode,
    Feedback,
    HomeView,
    Notes,
    Observation,
    Offer,
    Question,
    TimedFields,
)
from coopera.robot.remote import MAX_TIMEOUT, USUAL_TIMEOUT
from coopera.robot.skills import Skill, skill_as_dict, skill_from_dict

VERSION = 1
MAX_REPLY_BYTES = 20_000_000
"""The limit on every reply except one that carries a checkpoint."""
TOKEN_VARIABLE = "COOPERA_POLICY_TOKEN"

_MAX_TENSOR_BYTES = 100_000_000
_ENCODED = ("frames", "frame_size", "sensors", "view")
"""The keys of an observation that are not sent as they are."""
_Count = Annotated[int, Field(ge=0, le=10**15)]
_Side = Annotated[int, Field(ge=1, le=4096)]
Files = dict[str, str | None]
"""A checkpoint: each file's bytes in base64, by its relative path. None stands for an empty folder."""


class PolicyRaised(CooperaError):
    """A policy's own code raised an exception elsewhere. The message is its traceback."""


class Message(BaseModel):
    model_config = ConfigDict(extra="ignore", frozen=True)


M = TypeVar("M", bound=Message)


def read_message(kind: type[M], content: bytes) -> M:
    """Parse a message. If it cannot be used, raise a ValueError that says why in a sentence."""
    try:
        return kind.model_validate_json(content)
    except ValidationError as error:
        is_json = error.errors()[0]["type"] != "json_invalid"
        cause = explain(error)[1].replace("the file:", "the whole:") if is_json else f"it is not JSON: {content[:60]!r}"
        raise ValueError(cause) from None


class Description(Message):
    protocol: Literal[1]
    name: str = Field(min_length=1, max_length=100)
    source_hash: str = Field(min_length=1, max_length=200)
    args: Arguments = Field(default_factory=dict)
    """The arguments that the server gives the policy, unless the run gives others."""


class Image(Message):
    type: Literal["image/jpeg", "image/png"]
    data: str


class Tensor(Message):
    dtype: Literal["uint16", "float32"]
    shape: list[_Side] = Field(max_length=3)
    data: str
    """Its values in row-major order, little-endian, compressed by zlib, in base64."""

    @classmethod
    def of(cls, array: NDArray[Any]) -> Tensor:
        content = zlib.compress(array.astype(array.dtype.newbyteorder("<")).tobytes(), 1)
        return cls.model_validate({"dtype": array.dtype.name, "shape": array.shape, "data": to_base64(content)})

    def array(self) -> NDArray[Any]:
        dtype = np.dtype(self.dtype).newbyteorder("<")
        size = min(math.prod(self.shape) * dtype.itemsize, _MAX_TENSOR_BYTES)
        try:
            content = zlib.decompressobj().decompress(from_base64(self.data), size)
        except zlib.error:
            raise ValueError("a sensor's data is not compressed by zlib.") from None
        return np.frombuffer(content, dtype).reshape(self.shape)


class Seen(Message, TimedFields):  # type: ignore[misc]  # mypy cannot see that a Message is frozen too.
    """An observation, as it is sent."""

    day: int
    hour: int
    frames: list[Image] = Field(max_length=20)
    frame_size: tuple[_Side, _Side]
    """Width and height."""
    hint: str
    human_id: str
    home: HomeView
    sensors: dict[str, Tensor | list[str]] = Field(default_factory=dict, max_length=20)
    questions_left: int = Field(default=0, ge=0)
    answers: dict[str, bool] = Field(default_factory=dict)
    not_understood: dict[str, str] = Field(default_factory=dict, exclude_if=not_)
    whereabouts: dict[str, str] = Field(default_factory=dict)
    skills_left: int = MOST_SKILLS
    view: Image | None = None

    @classmethod
    def of(cls, observation: Observation) -> Seen:
        """Send the stored JPEGs where there are some, and else PNGs. Either decodes to the very same pixels."""
        frames = [Image(type="image/jpeg", data=to_base64(jpeg)) for jpeg in observation.jpegs] or [
            Image(type="image/png", data=to_base64(_png(frame))) for frame in observation.frames
        ]
        height, width = observation.frames.shape[1:3]
        plain = {key: getattr(observation, key) for key in cls.model_fields if key not in _ENCODED}
        sensors = {k: v.tolist() if v.dtype.kind == "U" else Tensor.of(v) for k, v in observation.sensors.items()}
        view = Image(type="image/jpeg", data=to_base64(observation.view_jpeg)) if observation.view_jpeg else None
        return cls(**plain, frames=frames, frame_size=(width, height), sensors=sensors, view=view)

    def observation(self) -> Observation:
        files, (width, height) = [from_base64(image.data) for image in self.frames], self.frame_size
        frames = np.empty((len(files), height, width, 3), np.uint8)
        for frame, file in zip(frames, files, strict=True):
            frame[:] = _pixels(file, self.frame_size)
        view = from_base64(self.view.data) if self.view else b""
        return Observation(
            **{key: value for key, value in self if key not in _ENCODED},
            frames=frames,
            jpegs=tuple(files) if all(image.type == "image/jpeg" for image in self.frames) else (),
            sensors={key: v.array() if isinstance(v, Tensor) else np.array(v) for key, v in self.sensors.items()},
            view=_pixels(view, self.frame_size) if view else None,
            view_jpeg=view,
        )


class Call(Message):
    seed: int = Field(ge=0, lt=2**32)
    """The global random generators are seeded with it for this call."""
    timeout: float = Field(default=USUAL_TIMEOUT, gt=0, le=2 * MAX_TIMEOUT)
    """The seconds for which the run will wait."""


class Start(Call):
    episode: Episode
    args: Arguments = Field(default_factory=dict)
    frames: bool = True
    """Whether observations will have any."""


class Act(Call):
    observation: Seen


class ReplayedAct(Act):
    notes: Notes


class Learn(Call):
    feedback: Feedback


class Load(Call):
    files: Files


class InFolder(Call):
    """`save` or `load` for a child process, which sees the same disk."""

    folder: str


class WhichChanged(Message):
    """Asks a server which of the files that its policy once loaded are no longer the same."""

    hashes: dict[str, str]


class Changed(Message):
    changed: list[str]


class Spent(Message):
    calls: _Count = 0
    tokens_in: _Count = 0
    tokens_out: _Count = 0
    failures: _Count = 0


class Reply(Message):
    notes: Notes | None = None
    usage: Spent | None = None
    loaded: LoadedFiles | None = None
    """All the files that the policy has loaded. It is sent with `start`, and later only when it has changed."""


class Started(Reply):
    saves: bool = False


class Acted(Reply):
    offers: list[Offer] = Field(default_factory=list)
    question: Question | None = Field(default=None, exclude_if=not_)
    skill: dict[str, Any] | None = Field(default=None, exclude_if=not_)
    """A question or a skill is given in place of offers."""

    @classmethod
    def of(cls, reply: list[Offer] | Question | Skill, notes: Notes) -> Acted:
        if isinstance(reply, list):
            return cls(offers=reply, notes=notes)
        if isinstance(reply, Question):
            return cls(question=reply, notes=notes)
        return cls(skill=skill_as_dict(reply), notes=notes)

    @property
    def action(self) -> list[Offer] | Question | Skill:
        return skill_from_dict(self.skill) if self.skill else self.question or self.offers

    @model_validator(mode="after")
    def _has_one_action(self) -> Acted:
        if sum(map(bool, (self.offers, self.question, self.skill))) > 1:
            raise ValueError("it has more than one of offers, a question and a skill.")
        if not self.action and "offers" not in self.model_fields_set:
            raise ValueError("'offers' is missing.")
        return self


class Saved(Reply):
    files: Files


def to_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def from_base64(text: str) -> bytes:
    return base64.b64decode("".join(text.split()), validate=True)


def _png(frame: NDArray[np.uint8]) -> bytes:
    PillowImage.fromarray(frame).save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _pixels(file: bytes, size: tuple[int, int]) -> NDArray[np.uint8]:
    import cv2  # The run used the same decoder, so the pixels are the same.

    try:
        fits = PillowImage.open(io.BytesIO(file), formats=("JPEG", "PNG")).size == size  # This reads only the header.
    except (OSError, PillowImage.DecompressionBombError):
        fits = False
    if not fits or (pixels := cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_COLOR_RGB)) is None:
        raise ValueError("a frame is not a JPEG or PNG image of frame_size.")
    return np.asarray(pixels, np.uint8)
