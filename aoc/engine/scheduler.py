"""Keep several workers busy, and hand back their results as they arrive."""

from typing import NamedTuple, Self

from aoc.engine.job import Job
from aoc.engine.steps import Results
from aoc.engine.worker import Worker, wait_for_any
from aoc.engine.worker.stack import describe
from aoc.model import Result


class Work(NamedTuple):
    job: Job
    worker: Worker
    results: Results  # asking for the next of these is what makes the worker go on
    is_urgent: bool = False  # it goes before all other work


class Scheduler:
    """A queue of work, of which the first `concurrency` items are running."""

    def __init__(self, concurrency: int) -> None:
        self.concurrency = concurrency
        self.queue: list[Work] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        where = self.stop()
        if isinstance(error, KeyboardInterrupt) and where and not error.args:
            error.args = (where,)

    @property
    def has_urgent_work(self) -> bool:
        return any(work.is_urgent for work in self.queue)

    def add(self, work: Work) -> None:
        self.queue.append(work)
        self.queue.sort(key=lambda queued: not queued.is_urgent)

    def next_result(self) -> tuple[Job, Result] | None:
        """Return a result and its job, or None if there is none within a fraction of a second."""
        running = self.queue[: self.concurrency]
        for work in running:
            try:
                result = next(work.results)
            except StopIteration:
                work.worker.close()
                self.queue.remove(work)
                return None
            if result:
                return work.job, result
        wait_for_any(work.worker for work in running)
        return None

    def stop(self) -> str | None:
        """End all work. If a solver was running, return words that say where it was."""
        queue, self.queue = self.queue, []
        locations = [location for work in queue if (location := work.worker.close())]
        return f"it was{describe(locations[0])}" if locations else None
