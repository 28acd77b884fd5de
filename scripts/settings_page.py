"""Print docs/settings.md from the settings' declarations. `make docs` runs this."""

from anlam.engine.settings import declared_settings

INTRODUCTION = """\
# Settings

A setting is given in one of four ways. The last three override the task's files, and a setting that
nobody gives takes the default below, not Aleph's.

| where | how |
| --- | --- |
| a task's file | `:- set(clauselength, 4).` |
| the command | `--set clauselength=4` |
| Python | `anlam.learn(task, clauselength=4)` |
| Prolog | `learn(Task, Theory, [clauselength(4)])` |

Where Aleph has a setting, it has Aleph's name. Those that only Aleph has are named in one warning,
and any other name is an error.

`make docs` writes this page from `prolog/anlam/task/settings.pl`.

| setting | values | default | meaning |
| --- | --- | --- | --- |"""

print(INTRODUCTION)
for name, values, default, meaning in declared_settings():
    print(f"| `{name}` | {values} | `{default}` | {meaning} |")
