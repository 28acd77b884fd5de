"""Python values as Prolog text. Whatever a string holds, it is read back as that same text."""

from __future__ import annotations

_ESCAPES = {code: f"\\x{code:x}\\" for code in (*range(0x20), 0x7F, 0x85, 0x2028, 0x2029)}
_ESCAPES |= {ord("\\"): "\\\\", ord("'"): "\\'"}

# Written bare, these would be taken for operators.
_OPERATORS = frozenset(
    {"as", "discontiguous", "div", "divmod", "dynamic", "initialization", "is", "mod", "multifile"}
    | {"public", "rdiv", "rem", "table", "tdiv", "tnot", "volatile", "xor"}
)


def atom(text: str) -> str:
    """Return the Prolog atom whose name is `text`, quoted unless it is a plain ASCII word."""
    if text.isalpha():
        if text.isascii() and text.islower() and text not in _OPERATORS:
            return text
        return f"'{text}'"
    return f"'{text.translate(_ESCAPES)}'"
