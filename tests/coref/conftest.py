"""The Turkish example, and a model of it."""

import pytest

from anlam import coref


@pytest.fixture(scope="session")
def stories(root):
    return root / "examples/coreference"


@pytest.fixture(scope="session")
def story_model(stories, tmp_path_factory):
    path = tmp_path_factory.mktemp("coref") / "model.pl"
    coref.train(coref.read_documents(stories / "train.conllu")).save(path)
    return path
