"""A bounded pool of processes, in which heavy calls take turns and so hold up no page."""

import hashlib
import logging
import pickle
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from threading import Condition, Thread
from typing import TypeVar, TypeVarTuple

from cachetools import LRUCache

from fortress.web.core.errors import SiteError
from fortress.web.core.http.problems import RETRY_SOON
from fortress.web.core.jobs.processes import WorkerProcess
from fortress.web.core.jobs.shares import Claim, Shares, Urgency
from fortress.web.core.jobs.slices import Report, Turn
from fortress.web.core.jobs.tickets import Call, Job, Ticket

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

# Calls in flight.
MOST_CALLS = 400
MOST_FOR_AN_ADDRESS = 200
MOST_FOR_A_PERSON = 40
# Once a worker's jobs have grown by this much, it finishes the largest before it resumes another.
# With half as much again, it also begins no more.
MOST_PAUSED_BYTES = 400 * 2**20

_MOST_LEAD = 2  # the jobs that a worker may hold beyond another, since none can move later
_BUSY = SiteError(
    HTTPStatus.SERVICE_UNAVAILABLE,
    "The server is busy with other runs. Try again in a moment.",
    {**RETRY_SOON, "Wait-Reason": "busy"},
)
_DIED = SiteError(
    HTTPStatus.SERVICE_UNAVAILABLE,
    "The server's process for this was stopped, perhaps for lack of memory. Try again.",
    RETRY_SOON,
)
_CLOSED = SiteError(
    HTTPStatus.SERVICE_UNAVAILABLE, "The server is stopping. Try again in a moment.", RETRY_SOON
)


@dataclass(eq=False)
class _Worker:
    process: WorkerProcess | None = None
    held: list[Job] = field(default_factory=list)
    is_compiling: bool = False

    @property
    def growth(self) -> int:
        return sum(job.growth for job in self.held)

    @property
    def takes_jobs(self) -> bool:
        return not self.is_compiling and self.growth <= 1.5 * MOST_PAUSED_BYTES

    def load(self, urgency: Urgency) -> int:
        return sum(job.urgency is urgency for job in self.held)


class WorkerPool:
    """Its processes start when they are needed, and they alone ever load numba.

    A thread for each process chooses its next turn and waits for the end of it.
    """

    def __init__(self, processes: int, *, with_engine: bool = True) -> None:
        self._most_workers = processes
        self._with_engine = with_engine
        self._changed = Condition()  # guards all that follows
        self._workers: list[_Worker] = []
        self._jobs: dict[Hashable, Job] = {}  # those that someone waits for, the oldest first
        self._shares = Shares()
        self._homes = LRUCache[Claim, _Worker](1000)
        self._is_closed = False

    @contextmanager
    def ticket(self, call: Call, claim: Claim) -> Iterator[Ticket]:
        """The job stops once all its callers have left this."""
        ticket = self._submit(call, claim)
        try:
            yield ticket
        finally:
            with self._changed:
                self._release(ticket)

    @property
    def is_cold(self) -> bool:
        return not self._workers

    @property
    def has_a_free_process(self) -> bool:
        with self._changed:
            return sum(len(job.tickets) for job in self._jobs.values()) < self._most_workers

    def waits_for_compiling(self, job: Job) -> bool:
        with self._changed:
            awaited = [one for one in self._workers if job in one.held] or self._workers
            return job.outcome is None and all(one.is_compiling for one in awaited)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for job in self._jobs.values():
                job.fail(_CLOSED)
            for worker in self._workers:
                if worker.process:
                    worker.process.kill()
            self._changed.notify_all()

    def _submit(self, call: Call, claim: Claim) -> Ticket:
        pickled = pickle.dumps((call.work, call.arguments))
        key = call.key or hashlib.sha256(pickled).digest()
        with self._changed:
            self._require_room(claim)
            job = self._jobs.setdefault(key, Job(pickled, key, call.sticky, claim.urgency))
            job.tickets.append(ticket := Ticket(job, claim))
            self._shares.join(claim)
            unfinished = sum(one.outcome is None for one in self._jobs.values())
            if len(self._workers) < min(unfinished, self._most_workers):
                self._workers.append(worker := _Worker())
                Thread(target=self._drive, args=(worker,), daemon=True).start()
            self._changed.notify_all()
        return ticket

    def _require_room(self, claim: Claim) -> None:
        claims = [ticket.claim for job in self._jobs.values() for ticket in job.tickets]
        neighbours = [other.person for other in claims if other.address == claim.address]
        if (
            len(claims) >= MOST_CALLS
            or len(neighbours) >= MOST_FOR_AN_ADDRESS
            or neighbours.count(claim.person) >= MOST_FOR_A_PERSON
        ):
            raise SiteError(*_BUSY.args)
        if self._is_closed:
            raise SiteError(*_CLOSED.args)

    def _release(self, ticket: Ticket) -> None:
        job = ticket.job
        job.tickets.remove(ticket)
        self._shares.leave(ticket.claim)
        if not job.tickets:
            del self._jobs[job.key]
            self._changed.notify_all()

    def _drive(self, worker: _Worker) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._is_closed or self._candidates(worker))
                if self._is_closed:
                    return
                if worker.process and not worker.process.alive:
                    self._bury(worker)
                    continue
                job = min(self._candidates(worker), key=self._rank)
                turn = self._begin_turn(worker, job)
            report = self._take_turn(worker, job, turn)
            with self._changed:
                self._end_turn(worker, job, report)
                self._changed.notify_all()

    def _candidates(self, worker: _Worker) -> list[Job]:
        if abandoned := [job for job in worker.held if not job.tickets]:
            return abandoned
        paused = worker.held
        if worker.growth > MOST_PAUSED_BYTES:
            paused = [max(paused, key=lambda job: job.growth)]
        if not worker.takes_jobs:
            return paused
        return [*paused, *(job for job in self._jobs.values() if self._may_begin(worker, job))]

    def _may_begin(self, worker: _Worker, job: Job) -> bool:
        if job.is_held or job.outcome:
            return False
        if job.sticky and (home := self._homes.get(job.tickets[0].claim)):
            return home is worker
        least = min(one.load(job.urgency) for one in self._workers if one.takes_jobs)
        return worker.load(job.urgency) <= least + _MOST_LEAD

    def _rank(self, job: Job) -> tuple[float, float]:
        """Of one person's jobs, that which has had least goes first."""
        ranks = (self._shares.rank(ticket.claim) for ticket in job.tickets)
        return min(ranks, default=0), job.seconds

    def _begin_turn(self, worker: _Worker, job: Job) -> Turn:
        turn = Turn(id(job), None if job.is_held else job.call, stop=not job.tickets)
        if not job.is_held:
            job.is_held = True
            worker.held.append(job)
        if job.sticky:
            self._homes.update({ticket.claim: worker for ticket in job.tickets})
        job.turn_start = time.monotonic()
        return turn

    def _take_turn(self, worker: _Worker, job: Job, turn: Turn) -> Report | None:
        def note_compiling(notice: str) -> None:
            with self._changed:
                worker.is_compiling = bool(notice)
                self._changed.notify_all()
            if notice and not job.compile_notice:
                job.compile_notice = notice
                logging.getLogger(__name__).info(notice)

        try:
            worker.process = worker.process or WorkerProcess(with_engine=self._with_engine)
        except OSError:
            logging.getLogger(__name__).exception("A worker could not be started.")
            return None
        return worker.process.take_turn(turn, job.add_line, note_compiling)

    def _end_turn(self, worker: _Worker, job: Job, report: Report | None) -> None:
        now = time.monotonic()
        job.served += now - (job.turn_start or now)
        job.turn_start = None
        if report is None:
            job.fail(_DIED)
            self._bury(worker)
            return
        job.seconds += report.seconds
        job.growth = max(job.growth + report.growth, 0)
        if claims := [ticket.claim for ticket in job.tickets]:
            self._shares.charge(min(claims, key=self._shares.rank), report.seconds)
        if report.outcome:
            worker.held.remove(job)
            job.finish(report.outcome)

    def _bury(self, worker: _Worker) -> None:
        """The jobs that were paused in a dead process are not to blame, and begin again."""
        if worker.process and not self._is_closed:
            worker.process.log_death()
        for job in worker.held:
            job.is_held = False
            job.growth = 0
        worker.process = None
        worker.held = []
        worker.is_compiling = False
