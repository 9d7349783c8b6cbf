"""The shape of the source. import-linter and Biome hold its layers."""

from collections import Counter
from graphlib import TopologicalSorter

import grimp

from tests.support.requirements import ROOT

MOST_LOOSE_FILES = 18


def test_no_source_folder_is_a_heap():
    files = (
        path
        for folder in ("backend/fortress", "frontend/src")
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and {"__pycache__", "static"}.isdisjoint(path.relative_to(ROOT).parts)
    )
    counts = Counter(path.parent.relative_to(ROOT).as_posix() for path in files)
    assert {folder: count for folder, count in counts.items() if count > MOST_LOOSE_FILES} == {}


def test_no_python_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("fortress", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200
