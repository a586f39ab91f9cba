"""Progress on stderr. Results go to stdout, so nothing here reaches a pipe."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(message: str) -> None:
    # Mage swaps sys.stderr for its logger while a block runs.
    print(message, file=sys.__stderr__, flush=True)


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances a bar. The bar is drawn only on a terminal."""
    if not (sys.__stderr__ and sys.__stderr__.isatty()):
        yield lambda _amount: None
        return

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(file=sys.__stderr__)
    with Progress(console=console, transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(escape(label), total=total)
        yield lambda amount: bar.advance(task, amount)
