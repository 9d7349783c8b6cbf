import fortress
from tests.support.texts import ONE_CRATE

UNHINTED = ONE_CRATE.replace("seed: 7", "seed: 7\nhints: no")


def test_it_is_written_only_when_it_is_off_and_then_needs_version_2():
    plain, unhinted = fortress.parse(ONE_CRATE), fortress.parse(UNHINTED)
    assert (plain.hints, plain.version, "hints" in fortress.dumps(plain)) == (True, 1, False)
    assert (unhinted.hints, unhinted.version) == (False, 2)
    assert fortress.parse(fortress.dumps(unhinted)) == unhinted


def test_it_changes_no_run():
    plain, unhinted = fortress.parse(ONE_CRATE), fortress.parse(UNHINTED)
    assert unhinted.rules_version == 1
    assert list(fortress.run(unhinted, "7", 20)) == list(fortress.run(plain, "7", 20))
