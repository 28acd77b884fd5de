"""Downloading and splitting a corpus, against a server that the test starts."""

import dataclasses
import functools
import hashlib
import os
import threading
from contextlib import contextmanager
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from anlam.cli import main
from anlam.corpus import read_corpus
from anlam.datasets import DATASETS, get_dataset
from anlam.errors import AnlamError


@contextmanager
def serving(folder):
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
            thread.join()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def sentence(noun, verb, sense):
    return (
        f"1\t{noun}\t{noun}\tNOUN\tNoun\t_\t2\tdobj\t_\t_\t_\t_\tA1\n"
        f"2\t{verb}dı\t{verb}\tVERB\tVerb\t_\t0\troot\t_\t_\tY\t{sense}\t_\n\n"
    )


@pytest.fixture
def toy(tmp_path):
    """A data set in which only al is both frequent and ambiguous."""
    text = "".join(
        [sentence(f"ev{n}", "al", f"al.0{n % 2}") for n in range(30)]
        + [sentence("Ev-0", "al", "al.09"), sentence("su", "al", "xlA.01")]
        + [sentence(f"ev{n}", "kal", f"kal.0{n % 2}") for n in range(29)]
        + [sentence(f"ev{n}", "yaz", "yaz.01" if n > 1 else "yaz.02") for n in range(40)]
    ).encode()
    (site := tmp_path / "site").mkdir()
    (site / "toy.conllu").write_bytes(text)
    with serving(site) as (url, asked):
        files = {"toy.conllu": hashlib.sha256(text).hexdigest()}
        yield dataclasses.replace(DATASETS["odtu-verbs"], name="toy", url=url, files=files), asked


def test_the_split_keeps_frequent_ambiguous_words_and_each_sentence_once(toy, tmp_path):
    train, test = get_dataset(toy[0], tmp_path / "out")
    found = {
        part: {s.text: s.words[1].sense for s in read_corpus(part.path)} for part in (train, test)
    }
    assert found[train] | found[test] == {f"ev{n} aldı": f"al.0{n % 2}" for n in range(30)}
    assert train.targets + test.targets == 30
    assert set(found[test]) == {
        f"ev{n} aldı"
        for n in range(30)
        if int(hashlib.sha256(f"ev{n}aldı".encode()).hexdigest(), 16) % 10 < 3
    }


def test_a_file_is_downloaded_once(toy, tmp_path):
    dataset, asked = toy
    assert get_dataset(dataset, tmp_path / "out") == get_dataset(dataset, tmp_path / "out")
    assert asked == ["/toy.conllu"]


@pytest.mark.parametrize(("name", "cause"), [("toy.conllu", "SHA256"), ("gone.conllu", "404")])
def test_a_changed_or_missing_file_leaves_nothing_behind(toy, tmp_path, name, cause):
    with pytest.raises(AnlamError, match=cause):
        get_dataset(dataclasses.replace(toy[0], files={name: "0" * 64}), tmp_path / "out")
    assert not [path for path in (tmp_path / "out").rglob("*") if path.is_file()]


def test_list_names_each_corpus_with_its_licence(capsys):
    assert main(["data", "list"]) == 0
    listing = capsys.readouterr().out
    assert "odtu-verbs" in listing and "CC BY-NC-SA 4.0" in listing


def test_get_shows_the_licence_and_says_what_it_wrote(toy, tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(DATASETS, "toy", toy[0])
    assert main(["data", "get", "toy", "-o", str(tmp_path / "out")]) == 0
    out, err = capsys.readouterr()
    assert "CC BY-NC-SA 4.0" in err
    assert str(tmp_path / "out" / "train.conllu") in out


@pytest.mark.data
@pytest.mark.skipif("ANLAM_DATA" not in os.environ, reason="ANLAM_DATA names no folder")
def test_odtu_verbs_comes_out_as_the_benchmark_has_it(tmp_path):
    senses = Path(os.environ["ANLAM_DATA"], "senses")
    with serving(senses / "propbank" / "ud") as (url, _):
        parts = get_dataset(DATASETS["odtu-verbs"], tmp_path, url=url)
    assert [part.targets for part in parts] == [3837, 1653]
    for part in parts:
        assert part.path.read_bytes() == (senses / "odtu-verbs" / part.path.name).read_bytes()
