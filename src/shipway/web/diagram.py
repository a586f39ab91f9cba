"""Lays a lineage graph out in rows, from the sources down."""

from dataclasses import dataclass
from graphlib import TopologicalSorter

from shipway.lineage.graph import Edge, Node, nodes

WIDTH, HEIGHT, GAP, DROP = 216, 64, 14, 36
LETTERS = 26


@dataclass(frozen=True)
class Box:
    node: Node
    x: float
    y: float

    @property
    def lines(self) -> list[str]:
        """The name on up to two lines. A file is shown by its layer and name, and anything longer by its two ends."""
        name = self.node.name
        if self.node.kind in ("file", "tidy"):
            _, _, _, layer, *_, file = name.split("/")
            name = f"{layer}/…/{file}"
        if len(name) > 2 * LETTERS:
            return [name[:LETTERS], "…" + name[1 - LETTERS :]]
        breaks = [
            at for at in range(len(name) - LETTERS, LETTERS + 1) if at > 0 and name[at - 1 : at] in (".", "/", "_")
        ]
        at = LETTERS if len(name) <= LETTERS else min(breaks, default=LETTERS)
        return [name[:at], name[at:]]


@dataclass(frozen=True)
class Diagram:
    boxes: list[Box]
    arrows: list[str]
    """SVG paths."""
    width: int
    height: int
    box = (WIDTH, HEIGHT)


def draw(edges: list[Edge]) -> Diagram:
    rows = _rows(edges)
    width = max(map(len, rows)) * (WIDTH + GAP)
    boxes = {
        node: Box(
            node, (width - len(row) * (WIDTH + GAP) + GAP) / 2 + place * (WIDTH + GAP), 2 + rank * (HEIGHT + DROP)
        )
        for rank, row in enumerate(rows)
        for place, node in enumerate(row)
    }
    arrows = [_arrow(boxes[before], boxes[after]) for before, after in edges]
    return Diagram(list(boxes.values()), arrows, width, len(rows) * (HEIGHT + DROP) - DROP + 4)


def _rows(edges: list[Edge]) -> list[list[Node]]:
    """Each node is below all its inputs, and one without inputs is just above its first reader."""
    inputs = {node: [before for before, after in edges if after == node] for node in nodes(edges)}
    ranks: dict[Node, int] = {}
    order = list(TopologicalSorter(inputs).static_order())
    for node in order:
        ranks[node] = max((ranks[before] + 1 for before in inputs[node]), default=0)
    for node in reversed(order):
        ranks[node] = min((ranks[after] - 1 for before, after in edges if before == node), default=ranks[node])
    rows: list[list[Node]] = []
    for rank in sorted(set(ranks.values())):
        above = {node: place for place, node in enumerate(rows[-1] if rows else [])}
        places = {n: min(above.get(b, len(above)) for b in [n, *inputs[n]]) for n in inputs if ranks[n] == rank}
        rows.append(sorted(places, key=places.__getitem__))
    return rows


def _arrow(start: Box, end: Box) -> str:
    x1, y1, x2, y2 = start.x + WIDTH / 2, start.y + HEIGHT, end.x + WIDTH / 2, end.y - 2
    return f"M{x1} {y1} C{x1} {y1 + DROP * 0.6} {x2} {y2 - DROP * 0.8} {x2} {y2 - 6} V{y2}"
