"""The example, and a model of it. Without the extra `sts`, these tests are not collected."""

from importlib.util import find_spec

import pytest

if not all(map(find_spec, ("rapidfuzz", "simplemma", "snowballstemmer", "wordfreq"))):
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="session")
def example(root):
    return root / "examples/similarity"


@pytest.fixture(scope="session")
def model(example):
    from anlam import sts

    return sts.train(sts.read_passages([example / "text.txt"]))


@pytest.fixture
def saved(model, tmp_path):
    from anlam import sts

    sts.save(model, tmp_path / "model")
    return tmp_path / "model"
