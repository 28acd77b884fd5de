"""Rules that a person can read, learned by inductive logic programming."""

from anlam.engine import Rule, Score, Task, Theory, learn
from anlam.errors import AnlamError, AnlamWarning, InputError

__version__ = "0.1.0"
__all__ = ["AnlamError", "AnlamWarning", "InputError", "Rule", "Score", "Task", "Theory", "learn"]
