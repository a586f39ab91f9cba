#!/usr/bin/env python3
"""Usage: lint_sql_comments.py FILES

Mage cuts a SQL block at every semicolon and pairs up quotes, inside comments too, unless the block has
disable_query_preprocessing. Blocks made in the UI lack that flag, so comments must be plain words.
Needs only the standard library.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

TOKEN = re.compile(
    r"""
      (?P<line>--[^\n]*)
    | (?P<block>/\*)
    | (?<![\w$])[Ee]'(?:[^'\\]|\\.|'')*'
    | '[^']*'
    | "[^"]*"
    | \{\{.*?\}\} | \{%.*?%\} | \{\#.*?\#\}
    | (?P<code>\b(?:DO|AS)\s+(?:LANGUAGE\s+\w+\s+)?)?(?<![\w$])(?P<tag>\$(?:[^\W\d]\w*)?\$)(?P<body>.*?)(?P=tag)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)

NAME = r"(?:[\w.\"]+|\{\{.*?\}\})"
END = r"\s*(?:$|[;(,])"
OBJECT = r"(?:TABLE|VIEW|INDEX|SCHEMA|FUNCTION|PROCEDURE|SEQUENCE|TRIGGER|TYPE|EXTENSION|DATABASE|ROLE)"
MODIFIERS = r"(?:(?:OR\s+REPLACE|TEMP|TEMPORARY|UNLOGGED|UNIQUE|MATERIALIZED)\s+)*"
ITEM = r"(?:[\w.*]+(?:\(.*?\))?(?:::\w+)?(?:\s+AS\s+\w+)?)"
CLAUSE = r"(?:WHERE|USING|JOIN|LEFT|INNER|GROUP|ORDER|LIMIT|AS|CASCADE|RESTART|RETURNING)\b"
# Each needs the shape of a statement, so that prose such as "Delete the stale rows" passes.
STATEMENT = re.compile(
    "|".join(
        [
            rf"SELECT\s+(?:DISTINCT\s+)?{ITEM}(?:\s*,\s*{ITEM})*(?:{END}|\s+FROM(?:\s+{NAME})?(?:{END}|\s+(?:\w+\s+)?{CLAUSE}))",
            rf"(?:INSERT|MERGE)\s+INTO\s+{NAME}(?:{END}|\s+(?:VALUES|SELECT|WITH|DEFAULT|{CLAUSE}))",
            rf"UPDATE\s+{NAME}(?:\s+(?:AS\s+)?\w+)?\s+SET\b",
            rf"DELETE\s+FROM\s+{NAME}(?:{END}|\s+(?:\w+\s+)?{CLAUSE})",
            rf"TRUNCATE\s+(?:TABLE\s+)?{NAME}(?:{END}|\s+{CLAUSE})",
            rf"(?:CREATE|DROP|ALTER)\s+{MODIFIERS}{OBJECT}\s+(?:IF\s+(?:NOT\s+)?EXISTS\b|CONCURRENTLY\b|ON\s+{NAME}\s*\("
            rf"|{NAME}(?:{END}|\s+(?:ON|ADD|DROP|ALTER|RENAME|SET|OWNER|ATTACH|DETACH|PARTITION|{CLAUSE})\b))",
            r"WITH\s+(?:RECURSIVE\s+)?\w+\s+AS\s*\(",
            rf"CALL\s+{NAME}\(",
            rf"COPY\s+{NAME}\s+(?:FROM|TO)\s+STD",
            r"(?:GRANT|REVOKE)\s+(?:ALL|SELECT|INSERT|UPDATE|DELETE|USAGE)\b.*\bON\b",
            r"REFRESH\s+MATERIALIZED\s+VIEW\b",
            r"SET\s+(?:LOCAL\s+)?[\w.]+\s*=",
        ]
    ),
    re.IGNORECASE,
)
SHOUTED = re.compile(
    r"(?:SELECT|INSERT INTO|UPDATE|DELETE FROM|TRUNCATE|VACUUM|ANALYZE|BEGIN|COMMIT|ROLLBACK)(?:\s*$|\s+\S+\s*$)"
)
CLAUSE_ALONE = re.compile(
    r"(?:WHERE|AND|OR|ON|HAVING)\s+\S+\s*(?:[=<>!]|IN\b|IS\b)|(?:(?:LEFT|INNER|FULL)\s+)?JOIN\s|(?:GROUP|ORDER) BY\s"
)
CODE_MARK = re.compile(r"[*_=]|\{\{|\w[.(]\w|\b[A-Z]{2,}\b")


def is_statement(words: str) -> bool:
    """A sentence such as "Select towns from staging" has the shape of one, but no sign of code."""
    if words[:2].istitle() and not CODE_MARK.search(words):
        return False
    return any(pattern.match(words) for pattern in (STATEMENT, SHOUTED, CLAUSE_ALONE))


def comments(sql: str, start: int = 0, end: int | None = None) -> Iterator[tuple[int, str]]:
    """Each comment with its offset. The body of a function or a DO is searched too."""
    end = len(sql) if end is None else end
    while token := TOKEN.search(sql, start, end):
        start = token.end()
        if token["line"]:
            yield token.start(), token["line"][2:]
        elif token["block"]:
            depth, start = 1, end
            for mark in re.compile(r"/\*|\*/").finditer(sql, token.end(), end):
                depth += 1 if mark[0] == "/*" else -1
                if depth == 0:
                    start = mark.end()
                    break
            yield token.start(), sql[token.end() : start].removesuffix("*/")
        elif token["code"]:
            yield from comments(sql, *token.span("body"))


def faults(sql: str) -> Iterator[tuple[int, str]]:
    for offset, comment in comments(sql):
        for line, text in enumerate(comment.split("\n"), start=sql.count("\n", 0, offset) + 1):
            words = text.strip().lstrip("-* \t")
            if not text.isascii():
                yield line, "non-ASCII text in a comment"
            if "'" in text or '"' in text:
                yield line, "quote in a comment"
            if ";" in text:
                yield line, "semicolon in a comment"
            if is_statement(words):
                yield line, "commented-out statement"


def main(names: list[str]) -> int:
    found = []
    for name in names:
        try:
            sql = Path(name).read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            found.append(f"{name}:1: cannot be read: {error.strerror}")
        else:
            found += [f"{name}:{line}: {fault}" for line, fault in faults(sql)]
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
