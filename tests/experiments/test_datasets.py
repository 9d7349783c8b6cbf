import pytest

import fortress


def test_a_head_with_no_version_is_not_blamed_on_a_newer_release(tmp_path):
    path = tmp_path / "data.jsonl"
    path.write_text('{"type": "dataset"}')
    with pytest.raises(ValueError, match="is not the open data set"):
        list(fortress.load_dataset(path))
