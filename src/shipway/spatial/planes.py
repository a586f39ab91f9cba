"""Flat, metric views of the Earth around the roads, and the searches made in them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from pyproj import Geod, Proj

ZONE_RADIUS_M = 50_000
"""Within this of its centre, a stereographic plane is true to 2 mm in 100 m."""
EARTH_RADIUS_M = 6_371_000
LONGEST_EDGE_DEGREES = 0.01
EARTH = Geod(ellps="WGS84")


@dataclass(frozen=True)
class Plane:
    lon: float
    lat: float
    projection: Proj

    @classmethod
    def around(cls, lon: float, lat: float) -> "Plane":
        return cls(lon, lat, Proj(proj="stere", lon_0=lon, lat_0=lat, ellps="WGS84"))

    def flatten(self, shapes: np.ndarray) -> np.ndarray:
        return shapely.transform(shapes, lambda points: np.column_stack(self.projection(*points.T)))

    def degrees(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.projection(points[:, 0], points[:, 1], inverse=True)

    def flatten_layer(self, shapes: np.ndarray) -> np.ndarray:
        """Long edges keep their course. A shape around the far side of the Earth would turn inside out, so is cut."""
        west, south, east, north = shapely.bounds(shapes).T
        long = np.maximum(east - west, north - south) > LONGEST_EDGE_DEGREES
        shapes = shapes.copy()
        far = shapely.multipolygons(
            [shapely.box(self.lon + turn - 90, -91, self.lon + turn + 90, 91) for turn in (-180, 180)]
        )
        opposite = shapely.Point(self.lon % 360 - 180, -self.lat)
        around = np.flatnonzero(long)[shapely.dwithin(shapes[long], opposite, 1)]
        shapes[around] = shapely.difference(shapes[around], far)
        shapes[long] = shapely.segmentize(shapes[long], LONGEST_EDGE_DEGREES)
        return self.flatten(shapes)


def zones(starts: np.ndarray) -> Iterator[tuple[Plane, np.ndarray]]:
    """Halves the segments until each part fits one plane. Gives their positions, with neighbours together."""
    lon, lat = np.radians(starts).T
    directions = np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    parts = [np.argsort(np.round(starts[:, 1], 2) * 1e5 + starts[:, 0])]
    while parts:
        part = parts.pop()
        points = directions[part]
        least, most = points.min(axis=0), points.max(axis=0)
        x, y, z = middle = (least + most) / 2
        if np.linalg.norm(most - middle) * EARTH_RADIUS_M <= ZONE_RADIUS_M:
            yield Plane.around(np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y)))), part
        else:
            axis = np.argmax(most - least)
            is_lower = points[:, axis] < middle[axis]
            parts += [part[is_lower], part[~is_lower]]


@dataclass(frozen=True)
class Pairs:
    """Positions of segments, in order, and of features."""

    segment: np.ndarray
    feature: np.ndarray
    distance: np.ndarray


class Search:
    """A layer in one plane. Its features are in the order of their key."""

    def __init__(self, plane: Plane, shapes: np.ndarray) -> None:
        self.plane, self.shapes = plane, plane.flatten_layer(shapes)
        self.tree = shapely.STRtree(self.shapes)

    def within(self, lines: np.ndarray, distance: float | np.ndarray) -> Pairs:
        """Boxes and then distances are quicker than the tree's own `dwithin`, and give the distances too."""
        boxes = shapely.box(*(shapely.bounds(lines) + np.multiply.outer(distance, (-1, -1, 1, 1))).T)
        segment, feature = self.tree.query(boxes)
        apart = shapely.distance(lines[segment], self.shapes[feature])
        near = apart <= (distance[segment] if isinstance(distance, np.ndarray) else distance)
        return Pairs(segment[near], feature[near], apart[near])


class NearestSearch(Search):
    def __init__(self, plane: Plane, shapes: np.ndarray) -> None:
        from scipy.spatial import KDTree

        super().__init__(plane, shapes)
        self.anchors = KDTree(first_points(self.shapes))

    def nearest(self, lines: np.ndarray, k: int, cap: float | None) -> tuple[Pairs, np.ndarray, np.ndarray]:
        """With each pair's rank and bearing. Distances are geodesic, and those equal to the millimetre go by key.

        The k nearest features are no further from a line than any k of their points are from its start.
        """
        reach = self.anchors.query(first_points(lines), [min(k, self.anchors.n)])[0][:, 0] if self.anchors.n else 0
        # The margin covers the plane's distortion, which could otherwise hide the true nearest.
        found = self.within(lines, np.minimum(reach, cap or np.inf) * 1.01 + 0.01)
        ends = shapely.get_coordinates(shapely.shortest_line(lines[found.segment], self.shapes[found.feature]))
        lon, lat = self.plane.degrees(ends)
        bearing, _, distance = EARTH.inv(lon[::2], lat[::2], lon[1::2], lat[1::2])
        order = np.lexsort((found.feature, distance.round(3), found.segment))
        rank = np.arange(len(order)) - np.searchsorted(found.segment, found.segment) + 1
        is_kept = (rank <= k) & (distance[order] <= (cap or np.inf))
        kept = order[is_kept]
        return Pairs(found.segment[kept], found.feature[kept], distance[kept]), rank[is_kept], bearing[kept]


def first_points(shapes: np.ndarray) -> np.ndarray:
    """Of the shapes that are not empty."""
    points, owner = shapely.get_coordinates(shapes, return_index=True)
    return points[np.diff(owner, prepend=-1) > 0]
