"""The operations on meshes with which a modelled person's skin, hair and clothes are shaped."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.spatial import ConvexHull, KDTree

from coopera.home.geometry import Array
from coopera.sim.figure.skin import Faces, Skin
from coopera.sim.posture import ease
from coopera.sim.skeleton import BONES

_SHADES, _BRIGHTEST = 32, 1.25


@dataclass(frozen=True)
class Surface:
    vertices: Array
    faces: Faces
    weights: Array
    """How strongly each of BONES moves each vertex."""
    uv: Array

    @cached_property
    def normals(self) -> Array:
        a, b, c = self.vertices[self.faces].transpose(1, 0, 2)
        normals = np.zeros_like(self.vertices)
        np.add.at(normals, self.faces, np.cross(b - a, c - a)[:, None])
        return unit(normals)

    @cached_property
    def _edges(self) -> Any:
        ends = self.faces.ravel(), np.roll(self.faces, -1, axis=1).ravel()
        return sparse.csr_matrix((np.ones(self.faces.size), ends), shape=[len(self.vertices)] * 2)

    def blurred(self, values: Array, rounds: int) -> Array:
        """Average each vertex's values with its neighbours', again and again."""
        near = (self._edges + self._edges.T).sign() + sparse.identity(len(self.vertices))
        average = sparse.diags(1 / np.asarray(near.sum(axis=1)).ravel()) @ near
        for _ in range(rounds):
            values = average @ values
        return values

    def hollows(self, rounds: int) -> Array:
        """Return how far each vertex lies below the smoothed surface, in metres. Less light gets there."""
        return np.asarray(((self.blurred(self.vertices, rounds) - self.vertices) * self.normals).sum(axis=1))

    def border(self) -> Faces:
        """Return the edges that only one face has."""
        return np.column_stack((self._edges > self._edges.T).nonzero())

    def share(self, *bones: str) -> Array:
        """Return how much of each vertex's weight is on the bones whose names begin with any of these."""
        return np.asarray(self.weights @ np.array([bone.startswith(bones) for bone in BONES]))

    def weights_near(self, points: Array) -> Array:
        return np.asarray(self.weights[KDTree(self.vertices).query(points, k=3)[1]].mean(axis=-2))

    def only(self, faces: Faces) -> Surface:
        """Return some faces, without the vertices that they do not use."""
        used, renumbered = np.unique(faces, return_inverse=True)
        return Surface(self.vertices[used], renumbered.reshape(-1, 3), self.weights[used], self.uv[used])

    def cut(self, inside: Array) -> Surface:
        """Keep the part in which a value is positive. The vertices just beyond it are moved to where it is 0."""
        inner, outer = (self._edges + self._edges.T).nonzero()
        crossing = (inside[inner] > 0) & (inside[outer] <= 0)
        inner, outer = inner[crossing], outer[crossing]
        pull = inside[outer] / (inside[outer] - inside[inner]) / np.bincount(outer)[outer]

        def moved(values: Array) -> Array:
            result = values.copy()
            np.add.at(result, outer, pull[:, None] * (values[inner] - values[outer]))
            return result

        whole = Surface(moved(self.vertices), self.faces, moved(self.weights), moved(self.uv))
        return whole.only(self.faces[(inside[self.faces] > 0).any(axis=1)])

    def simplified(self, shortest: Array) -> Surface:
        """Collapse each edge that is shorter than both its ends allow. Every triangle takes time to draw."""
        used = self.only(self.faces)
        values, faces = np.column_stack([used.vertices, used.uv, used.weights]), used.faces
        shortest = shortest[np.unique(self.faces)]
        for _ in range(8):
            start, end = faces.ravel(), np.roll(faces, 1, axis=1).ravel()
            lengths = np.linalg.norm(values[start, :3] - values[end, :3], axis=1)
            short = np.flatnonzero(lengths < np.minimum(shortest[start], shortest[end]))
            short, own = short[np.argsort(-lengths[short])], np.arange(len(values))
            nearest = own.copy()
            nearest[start[short]] = end[short]  # Of several assignments to one place, the last counts.
            partner = np.where(nearest[nearest] == own, nearest, own)
            values, faces = (values + values[partner]) / 2, np.minimum(own, partner)[faces]
            faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
        return Surface(values[:, :3], faces, values[:, 5:], values[:, 3:5]).only(faces)

    def mirrored(self) -> Surface:
        """Turn a part of the body's left side into one of its right."""
        others = [BONES.index(bone[:-1] + "rl"[bone[-1] == "r"] if "_" in bone else bone) for bone in BONES]
        return Surface(self.vertices * (1, -1, 1), self.faces[:, ::-1], self.weights[:, others], self.uv)

    def lined(self, depth: float) -> Surface:
        """Add an inner side, since a face is only drawn from the front."""
        inner = replace(self, vertices=self.vertices - depth * self.normals, faces=self.faces[:, ::-1])
        return joined(self, replace(inner, uv=self.uv * (1, 0.6)))

    def rimmed(self, inner: Array, shade: float = 0.6) -> Surface:
        """Give a surface thickness, by joining its border to the same vertices of an inner layer."""
        start, end, count = *self.border().T, len(self.vertices)
        both = replace(joined(self, replace(self, vertices=inner)), uv=np.tile(self.uv * (1, shade), (2, 1)))
        rim = np.column_stack([end, start, start + count, end, start + count, end + count]).reshape(-1, 3)
        return joined(self, both.only(rim))

    def skin(self, material: str, texture: Array, dyes: ArrayLike = 0) -> Skin:
        """Finish a surface. Each vertex keeps its four strongest bones, which is all that glTF has room for."""
        weights = np.where(self.weights >= np.sort(self.weights)[:, [-4]].clip(0.01), self.weights, 0)
        bones = np.flatnonzero(weights.any(axis=0))
        shares = (weights[:, bones] / weights.sum(axis=1, keepdims=True)).astype(np.float32)
        pixels = texture.clip(0, 255).round().astype(np.uint8)
        dyed = np.broadcast_to(dyes, pixels.shape[:2]).astype(np.uint8)
        return Skin(material, self.vertices, self.faces, bones, shares, self.uv, pixels, dyed)


def joined(*parts: Surface) -> Surface:
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    faces = np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=True)])
    vertices, weights, uv = (
        np.concatenate([getattr(p, name) for p in parts]) for name in ("vertices", "weights", "uv")
    )
    return Surface(vertices, faces, weights, uv)


def sheet(points: Array, weights: Array, uv: Array, *, closed: bool = False) -> Surface:
    """Make a surface of a grid of points. Seen from its front, the rows go down and the columns go to the right.

    If it is `closed`, the last column is joined to the first.
    """
    rows, columns = points.shape[:2]
    index = np.arange(rows * columns).reshape(rows, columns)
    index = np.column_stack([index, index[:, 0]]) if closed else index
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
    weights, uv = (np.broadcast_to(v, (rows, columns, v.shape[-1])).reshape(index.max() + 1, -1) for v in (weights, uv))
    return Surface(points.reshape(-1, 3), faces, weights, uv)


def on_bone(bone: str) -> Array:
    return np.eye(len(BONES))[BONES.index(bone)]


def shaded(pattern: Array) -> Array:
    """Make a texture of a row of colours, with each of them from dark to bright. `shade_uv` picks from it."""
    return pattern * ((np.arange(_SHADES) + 0.5) / _SHADES * _BRIGHTEST)[:, None, None]


def shade_uv(place: ArrayLike, brightness: ArrayLike) -> Array:
    """Return the coordinates, in a `shaded` texture, of a place from 0 to 1 in its pattern at some brightness."""
    both = np.broadcast_arrays(np.clip(place, 0.01, 0.99), np.clip(np.divide(brightness, _BRIGHTEST), 0.05, 0.95))
    return np.stack(both, axis=-1)


class Hull:
    """The convex hull of some points. Cloth and hair span a body's hollows as it does."""

    def __init__(self, points: Array) -> None:
        self._planes = ConvexHull(points).equations

    def reach(self, origins: Array, directions: Array) -> Array:
        """Return how far rays from inside go before they leave."""
        normals, offsets = self._planes[:, :3].T, self._planes[:, 3]
        return np.asarray((-(origins @ normals + offsets) / (directions @ normals).clip(1e-9)).min(axis=-1))


def ripples(points: Array, wavelengths: ArrayLike, rng: np.random.Generator) -> Array:
    """Return smooth noise of about -1 to 1, whose waves have about the given length along each axis."""
    waves = unit(rng.normal(size=(10, 3))) * rng.uniform(0.6, 1.6, (10, 1)) * 2 * np.pi / np.asarray(wavelengths)
    return np.asarray(np.sin((points @ waves.T + rng.uniform(0, 2 * np.pi, 10)).astype(np.float32)).sum(axis=-1) / 3.5)


def ramp(values: ArrayLike, start: ArrayLike, end: ArrayLike) -> Array:
    """Go smoothly from 0 to 1 as values go from `start` to `end`."""
    return np.asarray(ease(np.clip(np.subtract(values, start) / np.subtract(end, start), 0, 1)))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12))


def towards(azimuth: ArrayLike, elevation: ArrayLike = 0.0) -> Array:
    """Return the directions that are some angles to the left of forward, and above the horizontal."""
    level = np.cos(elevation)
    return np.stack(np.broadcast_arrays(level * np.cos(azimuth), level * np.sin(azimuth), np.sin(elevation)), axis=-1)
