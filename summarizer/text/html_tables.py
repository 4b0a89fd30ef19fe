"""Tell the tables that hold data from those that only lay an article out."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

_SENTENCE_END = re.compile(r"[。！？]|[a-z가-힣]{2}[.!?][\"”]?(?:\s|$)")
_SHORTEST_PROSE, _LONGEST_CAPTION = 20, 150  # Characters.


@dataclass
class _Table:
    """What it holds itself, apart from the tables inside it."""

    node: Any = None
    parent: "_Table | None" = None
    cells: list[list[str]] = field(default_factory=list)
    tags: Counter[str] = field(default_factory=Counter)
    is_needed: bool = False  # A table inside it stays.

    def is_layout(self, outside: int) -> bool:
        texts = [text for cell in self.cells if (text := "".join(cell).strip())]
        prose = sum(len(text) for text in texts if _SENTENCE_END.search(text))
        if self.tags["th"] or (self.tags["img"] and prose < _LONGEST_CAPTION):
            return prose > outside
        one_column = self.tags["td"] == self.tags["tr"]
        mostly_prose = prose > _SHORTEST_PROSE and 2 * prose > sum(map(len, texts))
        return one_column or mostly_prose or prose > outside


def drop_data_tables(tree: Any) -> None:
    if tree.body is None or tree.css_first("table") is None:
        return
    page, tables = _Table(), []
    loose: list[str] = []  # The text outside all tables.
    places: dict[int, tuple[_Table, list[str]]] = {}  # For each element, its table and its cell.
    for node in tree.body.traverse(include_text=True):
        table, cell = places.get(node.parent.mem_id, (page, loose))
        if node.tag == "-text":
            if node.parent.tag not in ("script", "style"):
                cell.append(node.text_content)
            continue
        if node.tag == "table":
            tables.append(table := _Table(node, table))
        elif node.tag in ("td", "th"):
            table.cells.append(cell := [])
        table.tags[node.tag] += 1
        places[node.mem_id] = table, cell
    outside = sum(len(text.strip()) for text in loose)
    for table in reversed(tables):  # Children first: removing a node frees them.
        if table.parent and (table.is_needed or table.is_layout(outside)):
            table.parent.is_needed = True
        else:
            table.node.decompose()
