"""Rules for the code of a SQL block."""

import re
from dataclasses import dataclass

NOT_CODE = re.compile(
    r"""\{\{.*?\}\}|\{[%#].*?[%#]\}|--[^\n]*|/\*.*?\*/|(?<!\w)[Ee]'(?:[^'\\]|\\.)*'|'(?:\{\{.*?\}\}|[^'])*'|"[^"]*\"""",
    re.DOTALL,
)
SCRATCH = re.compile(r"""\[['"](staging|candidate|scratch_tables)['"]\]""")
OWN = "own__"
"""Stands before the kind of a table that belongs to one run, such as `own__candidate`."""
WRITE = re.compile(
    r"\b(?P<verb>delete\s+from|truncate(?:\s+table)?|insert\s+into|merge\s+into|update|drop\s+table(?:\s+if\s+exists)?)"
    r"\s+(?:only\s+)?(?P<table>[\w.]+)(?=(?P<rest>[^;]*))"
)
SCOPE = re.compile(
    r"\brelease_id(?:::\w+)?\s*(?:=|in\b)|=\s*[\w.]*\brelease_id\b|\([\w\s.,]*\brelease_id\b[\w\s.,]*\)\s*(?:=|in\b)"
)
SUBQUERY = re.compile(r"\(\s*select\b[^()]*\)")
BRACKETS = re.compile(r"\([^()]*\)")


@dataclass(frozen=True)
class SqlBlock:
    faults: list[tuple[int, str]]
    """Each with its line."""
    builds: bool
    publishes: bool
    drops_staging: bool
    unguarded_writes: list[tuple[int, str]]
    """The tables that it changes outside begin_publish and finish_publish, each with its line."""


def examine(sql: str) -> SqlBlock:
    code = NOT_CODE.sub(_plain, sql).lower()

    def line(offset: int) -> int:
        return code.count("\n", 0, offset) + 1

    begin, finish = (re.search(rf"\bcall\s+shipway\.{step}_publish\b", code) for step in ("begin", "finish"))
    guarded = range(begin.start(), finish.start()) if begin and finish else range(0)
    faults, writes, drops_staging = [], [], False
    if (call := begin or finish) and not guarded:
        faults.append((line(call.start()), "publishing needs begin_publish and then finish_publish, in one block."))
    for write in WRITE.finditer(code):
        verb, table = write["verb"].split()[0], write["table"]
        if table.startswith((OWN, "pg_temp.")):
            drops_staging |= verb == "drop" and table == f"{OWN}scratch_tables"
        elif verb == "truncate":
            faults.append((line(write.start()), "TRUNCATE empties every release. Use a DELETE scoped to release_id."))
        elif verb == "delete" and not _is_scoped(write["rest"]):
            faults.append((line(write.start()), "this DELETE is not scoped to a release. Match on release_id."))
        elif verb == "drop" or not (write.start() in guarded or (call and not guarded)):
            writes.append((line(write.start()), table))
    return SqlBlock(faults, f"{OWN}candidate" in code, bool(call), drops_staging, writes)


def _plain(token: re.Match[str]) -> str:
    """What stands for a comment, a string, a quoted name or Jinja. Lines keep their numbers."""
    text = token[0]
    if text.startswith('"'):
        return re.sub(r"[^\w\n]", "_", text[1:-1])
    if text.startswith("{{"):
        scratch = SCRATCH.search(text)
        word = OWN + scratch[1] if scratch else "value"
    else:
        word = " value " if text.endswith("'") and not text.startswith("--") else " "
    return word + "\n" * text.count("\n")


def _is_scoped(rest: str) -> bool:
    """The statement's own WHERE matches on release_id, and no OR beside it widens that."""
    where = "".join(re.split(r"\bwhere\b", rest, maxsplit=1)[1:])
    outermost = where
    while (reduced := BRACKETS.sub(" ", outermost)) != outermost:
        outermost = reduced
    return bool(SCOPE.search(SUBQUERY.sub(" ", where))) and not re.search(r"\bor\b", outermost)
