import pytest

from anlam.corpus import read_corpus
from anlam.wsd import train


@pytest.fixture(scope="session")
def treebank(root):
    return root / "examples/treebank"


@pytest.fixture(scope="session")
def cases(root):
    return root / "tests/fixtures/corpora"


@pytest.fixture(scope="session")
def training(treebank):
    """The arguments that train an ordered list on the example treebank."""
    return [
        treebank / "sentences",
        *("--key", treebank / "train.key"),
        *("--wordnet", treebank / "ontology.pl"),
        *("--inventory", treebank / "frames"),
        *("--method", "foil"),
    ]


@pytest.fixture(scope="session")
def trained(treebank):
    sentences = read_corpus(treebank / "sentences", key=treebank / "train.key")
    knowledge = {"wordnet": treebank / "ontology.pl", "inventory": treebank / "frames"}
    return train(sentences, method="foil", **knowledge)


@pytest.fixture
def model(trained, tmp_path):
    trained.save(tmp_path / "model.pl")
    return tmp_path / "model.pl"


@pytest.fixture
def corpus(tmp_path):
    """Write sentences of an object and a verb, each given as "object verb MISC"."""

    def write(name, *sentences):
        blocks = [
            f"1\t{noun}\t{noun}\tNOUN\t_\t_\t2\tobj\t_\t_\n"
            f"2\t{verb}\t{verb}\tVERB\t_\t_\t0\troot\t_\t{misc}\n\n"
            for noun, verb, misc in map(str.split, sentences)
        ]
        (tmp_path / f"{name}.conllu").write_text("".join(blocks), "utf-8")
        return tmp_path / f"{name}.conllu"

    return write
