"""People who edit without a pause, and whose drafts are saved as often as the studio saves them."""

import http.client
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import asdict
from http import HTTPStatus
from itertools import count
from threading import Event
from typing import NamedTuple

from sqlalchemy import make_url
from sqlalchemy.orm import Session

from benchmarks.site.filling import FilledSite
from fortress.examples import load_examples
from fortress.web.accounts import tokens
from fortress.web.accounts.tables import User
from fortress.web.core.database.engines import create_engine
from fortress.web.core.http.callers import account_key
from fortress.web.core.identifiers import new_id
from fortress.web.drafts import states

SECONDS_BETWEEN_SAVES = 10  # the longest wait in frontend/src/drafts/pacing.ts
_THREADS = 100  # so that slow answers do not slow the pace
_PLACEHOLDER = "NUMBER-OF-THE-SAVE"


class Credentials(NamedTuple):
    key: str
    token: str


def add_accounts(database_url: str, number: int) -> list[Credentials]:
    """In the database itself, since hashing their passwords would take longer than all else."""
    engine = create_engine(make_url(database_url))
    accounts = []
    with Session(engine) as database, database.begin():
        for _ in range(number):
            name = new_id()
            user = User(username=name, username_folded=name, username_searchable=name)
            database.add(user)
            database.flush()
            token = tokens.issue(database, user, "sign-in").token
            accounts.append(Credentials(account_key(user.serial, user.created_at), token))
    engine.dispose()
    return accounts


class Savers:
    """Each has one of the examples as a draft."""

    def __init__(self, filled: FilledSite, people: int) -> None:
        self._address = filled.site.url.removeprefix("http://")
        self._accounts = add_accounts(filled.database_url, people)
        self._revisions = [0] * people
        self._openings = [0] * people  # a save after a new opening keeps a state
        self._forms = [
            json.dumps(asdict(world) | {"notes": _PLACEHOLDER}, separators=(",", ":"))
            for world in load_examples().values()
        ]
        for person in [*range(people)] * 2:  # the first change of a draft always keeps a state
            self._save(person)

    def cpu_ms_of_a_save(self, cpu_ms: Callable[[], float]) -> float:
        """With as many saves that keep an earlier state as there are in steady editing."""
        saves_a_state = int(states.INTERVAL.total_seconds() / SECONDS_BETWEEN_SAVES)
        before = cpu_ms()
        for round_ in range(saves_a_state):
            for person in range(len(self._accounts)):
                self._save(person, reopens=round_ == 0)
        return (cpu_ms() - before) / (saves_a_state * len(self._accounts))

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Afterwards it prints the pace that they really kept. A failed save ends the benchmark."""
        stop = Event()
        people = len(self._accounts)

        def keep_saving() -> int:
            saves: dict[int, Future[None]] = {}
            for number in count():
                due = start + number * SECONDS_BETWEEN_SAVES / people
                if stop.wait(max(0, due - time.monotonic())):
                    break
                person = number % people
                if person in saves:
                    saves[person].result()
                saves[person] = threads.submit(self._save, person)
            for save in saves.values():
                save.result()
            return number

        start = time.monotonic()
        with ThreadPoolExecutor(_THREADS) as threads:
            pacing = threads.submit(keep_saving)
            try:
                yield
            finally:
                stop.set()
            rate = pacing.result() / (time.monotonic() - start)
        print(f"\nMeanwhile {people} people saved {rate:.1f} drafts a second.")

    def _save(self, person: int, *, reopens: bool = False) -> None:
        """With http.client, since httpx would take more of the machine than the server does."""
        key, token = self._accounts[person]
        revision = self._revisions[person]
        self._openings[person] += reopens
        form = self._forms[person % len(self._forms)].replace(_PLACEHOLDER, str(revision))
        mark = f"writer{self._openings[person]}-{revision + 1}"
        body = f'{{"revision":{revision},"marks":["{mark}"],"fortress":{form}}}'
        headers = {
            "Authorization": f"Bearer {token}",
            "Fortress-Account": key,
            "Content-Type": "application/json",
        }
        # A connection for each save, since the server closes one that has been idle for so long.
        with closing(http.client.HTTPConnection(self._address, timeout=60)) as connection:
            connection.request("PUT", "/api/v1/drafts/mine", body, headers)
            answer = connection.getresponse()
            said = answer.read()
        if answer.status != HTTPStatus.OK:
            raise RuntimeError(f"A save failed: {said.decode()}")
        self._revisions[person] += 1
