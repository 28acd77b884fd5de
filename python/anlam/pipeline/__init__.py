"""The one train, tag and evaluate path: items and facts in, a model out.

It knows nothing of senses. An application supplies its `Kind` of rule, its background
files, and passages whose items are to be labelled.
"""

from anlam.engine.rules import Decision, Kind, LearnedRule, StatedRule
from anlam.pipeline.export import write_tasks
from anlam.pipeline.items import Item, Knowledge, Passage, Progress
from anlam.pipeline.model import Model, Row, model_text
from anlam.pipeline.training import learn_groups

__all__ = [
    "Decision",
    "Item",
    "Kind",
    "Knowledge",
    "LearnedRule",
    "Model",
    "Passage",
    "Progress",
    "Row",
    "StatedRule",
    "learn_groups",
    "model_text",
    "write_tasks",
]
