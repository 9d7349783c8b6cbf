"""Whose turn it is, with no process: each turn is charged as one slice."""

import random
from collections import Counter

import pytest

from fortress.web.core.jobs.cores import usable_cores
from fortress.web.core.jobs.shares import SLICE_SECONDS, Claim, Shares, Urgency


def people(address, count, urgency=Urgency.USUAL):
    return [Claim(address, f"{address} {number}", urgency) for number in range(count)]


def shares_of(claims, turns=3000):
    shares, had = Shares(), Counter()
    for claim in claims:
        shares.join(claim)
    for _ in range(turns):
        chosen = min(claims, key=shares.rank)
        shares.charge(chosen, SLICE_SECONDS)
        had[chosen] += 1 / turns
    return had


def test_a_person_with_many_calls_has_one_share():
    greedy, modest = people("school", 2)
    assert shares_of([greedy] * 20 + [modest])[modest] == pytest.approx(1 / 2, rel=0.05)


def test_thirty_people_at_one_address_are_thirty_people():
    others = [Claim(f"home {number}", "one") for number in range(10)]
    had = shares_of(people("school", 30) + others)
    assert list(had.values()) == pytest.approx([1 / 40] * 40, rel=0.05)


def test_new_cookies_leave_a_quarter_to_a_bystander():
    (bystander,) = people("home", 1)
    had = shares_of([*people("script", 45), bystander])
    assert had[bystander] == pytest.approx(1 / 4, rel=0.1)


def test_hints_go_first_and_background_calls_last_but_none_starves():
    claims = [Claim("school", "ada", urgency) for urgency in Urgency]
    had, whole = shares_of(claims), sum(urgency.value for urgency in Urgency)
    for claim in claims:
        assert had[claim] == pytest.approx(claim.urgency.value / whole, rel=0.1)


@pytest.mark.parametrize("new_cookies", [False, True])
def test_one_short_call_after_another_does_not_starve_a_long_one(new_cookies):
    rng, shares, had = random.Random(1), Shares(), Counter()
    shares.join(patient := Claim("home", "patient"))
    for number in range(1000):
        shares.join(hasty := Claim("script", str(number * new_cookies)))
        while min(hasty, patient, key=shares.rank) is patient:
            shares.charge(patient, SLICE_SECONDS)
            had["patient"] += SLICE_SECONDS
        shares.charge(hasty, seconds := rng.uniform(0, SLICE_SECONDS))
        had["hasty"] += seconds
        shares.leave(hasty)
    assert had["patient"] == pytest.approx(had["hasty"], rel=0.1)


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 16),
        ({"sys/fs/cgroup/cpu.max": "max 100000\n"}, 16),
        ({"sys/fs/cgroup/cpu.max": "250000 100000\n"}, 3),
        ({"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/cpu.max": "50000 100000\n"}, 1),
        (
            {
                "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1\n",
                "sys/fs/cgroup/cpu/cpu.cfs_period_us": "10",
            },
            16,
        ),
        (
            {
                "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "40\n",
                "sys/fs/cgroup/cpu/cpu.cfs_period_us": "10",
            },
            4,
        ),
    ],
)
def test_the_cores_are_a_containers_share_of_the_machines(monkeypatch, tmp_path, files, cores):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(16), raising=False)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores
