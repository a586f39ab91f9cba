"""Tries again after a fault that may pass, and says when to give up."""

import time
from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from shipway.catalog.source import Source
from shipway.fetching.results import SourceDown
from shipway.progress import say

T = TypeVar("T")


class Fault(Exception):
    """A failure that may pass. `cause` continues a sentence that starts with the URL."""

    def __init__(self, cause: str, *, fix: str = "Try again later.", retry_after: float = 0) -> None:
        super().__init__(cause)
        self.fix = fix
        self.retry_after = retry_after


def with_retries(attempt: Callable[[], T], url: str, source: Source) -> T:
    def worth_retrying(error: BaseException) -> bool:
        return isinstance(error, Fault) and error.retry_after <= source.max_wait

    def wait(state: RetryCallState) -> float:
        back_off = min(source.retry_wait * 2 ** (state.attempt_number - 1), source.max_wait)
        return max(back_off, _fault(state).retry_after)

    def announce(state: RetryCallState) -> None:
        say(f"{url} {_fault(state)}. Trying again in {wait(state):.0f} s.")

    retrying = Retrying(
        retry=retry_if_exception(worth_retrying),
        stop=stop_after_attempt(source.retries + 1),
        wait=wait,
        before_sleep=announce,
        sleep=time.sleep,
        reraise=True,
    )
    try:
        return retrying(attempt)
    except Fault as fault:
        if fault.retry_after > source.max_wait:
            raise SourceDown(
                f"{url} {fault} and asks for a pause of {fault.retry_after:.0f} s. "
                "Try again after it, or raise max_wait under source in dataset.yaml."
            ) from None
        tries = f" ({source.retries + 1} tries)" if source.retries else ""
        raise SourceDown(f"{url} {fault}{tries}. {fault.fix}") from None


def _fault(state: RetryCallState) -> Fault:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, Fault)
    return error
