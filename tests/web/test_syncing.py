"""The browser's syncing against a real server, which is killed meanwhile.

frontend/src/drafts/testing/schedule.ts makes the schedules, and says what must hold after each.
"""

import json
import subprocess

import pytest

from benchmarks.site.savers import add_accounts
from scripts.browser_engine import built_tool
from scripts.local_site import Site


@pytest.fixture(scope="module")
def schedules():
    with built_tool("draft-schedules") as script:
        yield script


@pytest.mark.slow
def test_random_schedules_lose_no_version_that_was_shown_as_saved(schedules, settings, tmp_path):
    accounts = [
        {"seed": seed, "key": account.key, "token": account.token}
        for seed, account in enumerate(add_accounts(settings.database_url, 12))
    ]
    with Site(tmp_path, settings={"FORTRESS_DATABASE_URL": settings.database_url}) as site:
        plan = {"url": site.url, "steps": 300, "accounts": accounts, "kills": [80, 180]}
        command = ["node", schedules, json.dumps(plan)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as node:
            try:
                while (line := node.stdout.readline()) == "kill\n":
                    site.kill()
                    site.start()
            finally:
                node.kill()
    found = json.loads(line)
    print(found)
    assert found["faults"] == []
    assert found["tally"]["saves"] > max(plan["kills"])
    assert all(found["tally"][kind] for kind in ("broken", "conflict copy", "delete", "erase"))
