"""Learn the rules of each group, on one core or several."""

import warnings
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any
from uuid import UUID, uuid4

from anlam.engine.rules import Background
from anlam.engine.workers import warn_briefly, worker_pool
from anlam.errors import AnlamWarning
from anlam.pipeline.items import Group, Knowledge, Learned, Passage, Progress, grouped

CLASSIFIERS = ("weighted", "mfs", "nb", "cart", "knn", "svm", "logistic")


def learn_groups(
    knowledge: Knowledge,
    passages: Iterable[Passage],
    settings: Mapping[str, object],
    *,
    classifier: str | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> dict[str, Learned]:
    """Return the rules of each group, by name. `progress` counts items.

    They are an ordered list, unless `classifier` names one of `CLASSIFIERS`, or `margin`,
    which suits a group of very many items and labels.
    A group is learned from the facts of its own passages alone, so the rules are the same
    whatever `jobs` is.
    """
    from joblib import delayed

    groups = grouped(passages)
    largest_first = sorted(groups, key=lambda group: -len(group.items))
    done, total = 0, sum(len(group.items) for group in groups)
    rules: dict[str, Any] = {}
    complaints: dict[str, None] = {}
    run = uuid4()
    parallel = worker_pool(jobs)

    def report(covered: int = 0, _examples: int = 0) -> None:
        if progress:
            progress(done + covered, total)

    within_group = report if jobs == 1 else None  # a worker cannot call back
    try:
        report()
        results = parallel(
            delayed(_learn)(run, knowledge, group, settings, classifier, within_group)
            for group in largest_first
        )
        for group, (learned, warned) in zip(largest_first, results, strict=True):
            rules[group.name] = learned
            complaints |= dict.fromkeys(warned)
            done += len(group.items)
            report()
    finally:
        _loaded.cache_clear()
    warn_briefly(list(complaints))
    in_order = {group.name: rules[group.name] for group in groups}
    if classifier is None:
        return in_order
    from anlam.pipeline.weighing import calibrated

    return calibrated(knowledge.kind, in_order)


@lru_cache(maxsize=1)
def _loaded(run: UUID, knowledge: Knowledge) -> Background:
    """Load once in each worker. Workers outlive a `run`, and the files may change in between."""
    with warnings.catch_warnings(action="ignore"):  # the parent has loaded them, and has warned
        background = knowledge.background()
    background.add_facts(knowledge.facts)
    return background


def _learn(
    run: UUID,
    knowledge: Knowledge,
    group: Group,
    settings: Mapping[str, object],
    classifier: str | None,
    progress: Progress | None,
) -> tuple[object, list[str]]:
    examples = [knowledge.kind.goal(item.id, item.label) for item in group.items]
    background = _loaded(run, knowledge)
    with warnings.catch_warnings(record=True, action="always") as caught:
        task = group.name, "".join(group.facts), examples, settings
        if classifier is None:
            rules: object = Learned(background.learn(*task, progress))
        else:
            from anlam.pipeline.weighing import fit_group

            rules = fit_group(classifier, knowledge.kind, group, background.tests(*task))
    return rules, [str(warning.message) for warning in caught if warning.category is AnlamWarning]
