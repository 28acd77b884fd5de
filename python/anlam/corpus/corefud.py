"""CorefUD's `Entity=` brackets in the MISC column of CoNLL-U, read and written.

Of a bracket's fields only the entity's id is read, so its type, information status and the like
reach nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from anlam.corpus.conllu import conllu_rows
from anlam.corpus.document import Document, Mention, Node, comment_value, misc_values
from anlam.corpus.phrases import Tree, argument_role
from anlam.corpus.rows import cells, is_number
from anlam.corpus.sentence import Sentence
from anlam.errors import InputError

LAYOUT = "eid-etype-head-other"

_BRACKET = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)")
_PART = re.compile(r"(.+)\[(\d{1,4})/(\d{1,4})\]")
_DECLARATION = re.compile(r"#\s*global\.Entity\b")
_LABELS = {"subject": "nsubj", "object": "obj", "owner": "nmod:poss"}
# These speak of the input's entities, so they cannot outlive them.
_REPLACED = ("entity", "bridge", "splitante", "split", "corefhead", "coreftype")

Span = tuple[Node, Node]


def node_rows(sentence: Sentence) -> Iterator[tuple[Node, list[str], int]]:
    """Each word and empty node of a CoNLL-U source, with its columns and its line."""
    for line, text in enumerate(sentence.rows, sentence.line or 1):
        if node := _node(text):
            yield node, cells(text), line


def _node(row: str) -> Node | None:
    word, _, empty = row.partition("\t")[0].strip().partition(".")
    return (int(word), int(empty or 0)) if is_number(word) and is_number(empty or "0") else None


def id_field(sentence: Sentence) -> int | None:
    """Which field of a bracket is the entity's id, if the sentence declares a layout."""
    if (layout := comment_value(sentence, "global.Entity")) is None:
        return None
    fields = layout.split("-")
    for name in ("eid", "GRP"):
        if name in fields:
            return fields.index(name)
    raise InputError("global.Entity names neither eid nor GRP", sentence.path, sentence.line)


def bracketed_chains(sentences: Sequence[Sentence], field: int) -> list[list[Mention]]:
    """The chains that the brackets of a document mark. A phrase is in the first that has it."""
    entities: dict[Mention, str] = {}
    parts: dict[str, list[list[tuple[int, Span]]]] = defaultdict(list)
    trees = [Tree(sentence) for sentence in sentences]
    for name, index, span, line in _stretches(sentences, field):
        stretches = [(index, span)]
        if part := _PART.fullmatch(name):
            name, number, total = part[1], int(part[2]), int(part[3])
            if number == 1:
                parts[name].append([])
            begun = next((own for own in parts[name][::-1] if len(own) == number - 1), None)
            if begun is None:
                message = f"part {number} of a mention of {name} comes without the part before it"
                raise InputError(message, sentences[index].path, line)
            begun += stretches
            if number < total:
                continue
            parts[name].remove(stretches := begun)
        index = stretches[0][0]
        spans = tuple(sorted(span for own, span in stretches if own == index))
        entities.setdefault(_mention(sentences[index], trees[index], index, spans), name)
    for name, unfinished in parts.items():
        if unfinished:
            where = sentences[unfinished[0][0][0]]
            raise InputError(f"a mention of {name} lacks its last part", where.path, where.line)
    chains = defaultdict(list)
    for mention, name in entities.items():
        chains[name].append(mention)
    return list(chains.values())


def _stretches(sentences: Sequence[Sentence], field: int) -> Iterator[tuple[str, int, Span, int]]:
    """Each pair of brackets. One that runs past the end of its sentence is cut there."""
    opened: dict[str, list[tuple[int, Node, int]]] = defaultdict(list)
    for index, sentence in enumerate(sentences):
        for node, row, line in node_rows(sentence):
            if (value := misc_values(row).get("entity")) is None:
                continue
            if not value or _BRACKET.sub("", value):
                message = f"Entity={value} is not made of brackets such as (e1, e1) and (e1)"
                raise InputError(message, sentence.path, line)
            for opening, closed, closing in _BRACKET.findall(value):
                fields = (opening or closing).split("-")
                if opening and field >= len(fields):
                    raise InputError(f"({opening} has no entity id", sentence.path, line)
                name = fields[field if field < len(fields) else 0]
                if opening:
                    opened[name].append((index, node, line))
                if closed or closing:
                    if not opened[name]:
                        raise InputError(f"{name}) closes no mention", sentence.path, line)
                    start, first, _ = opened[name].pop()
                    last = node if start == index else (len(sentences[start].words), 0)
                    yield name, start, (first, max(first, last)), line
    for name, unclosed in opened.items():
        if unclosed:
            index, _, line = unclosed[0]
            raise InputError(f"({name} is never closed", sentences[index].path, line)


def _mention(sentence: Sentence, tree: Tree, index: int, spans: tuple[Span, ...]) -> Mention:
    if positions := Mention(index, 0, spans).positions:
        return Mention(index, tree.head(positions), spans)
    head, role = _empty_nodes(sentence)[spans[0][0]]
    return Mention(index, head, spans, role)


def _empty_nodes(sentence: Sentence) -> dict[Node, tuple[int, str]]:
    """The word that each empty node depends on, or else stands after, and its role there."""
    found = {}
    for node, row, _ in node_rows(sentence):
        if node[1]:
            head, _, label = row[8].partition("|")[0].partition(":")
            position = int(head) if is_number(head) and int(head) else node[0]
            found[node] = min(max(position, 1), len(sentence.words)), argument_role(label.lower())
    return found


def corefud_text(document: Document, first_entity: int = 1) -> str:
    """The document as CorefUD, with its chains as the only ones, numbered from `first_entity`.

    A dropped pronoun gets an empty node if it has none. All else is handed back as it was.
    """
    mentions: list[dict[Mention, str]] = [{} for _ in document.sentences]
    for number, chain in enumerate(document.chains, first_entity):
        for mention in chain:
            mentions[mention.sentence][mention] = f"e{number}"
    blocks = [_rows(*own) for own in zip(document.sentences, mentions, strict=True)]
    start = next((n for n, row in enumerate(blocks[0]) if re.match(r"#\s*newdoc\b", row)), None)
    if start is None:
        blocks[0].insert(start := 0, f"# newdoc id = {document.name}")
    blocks[0].insert(start + 1, f"# global.Entity = {LAYOUT}")
    return "".join("\n".join(block) + "\n\n" for block in blocks)


def _rows(sentence: Sentence, mentions: dict[Mention, str]) -> list[str]:
    rows = [row for row in conllu_rows(sentence) if not _DECLARATION.match(row)]
    placed = {_placed(mention, sentence, rows): name for mention, name in mentions.items()}
    nodes = [_node(row) for row in rows]
    brackets = _brackets(placed, [node for node in nodes if node])
    for number, node in enumerate(nodes):
        if node:
            front, _, misc = rows[number].rpartition("\t")
            items = [
                item
                for item in misc.split("|")
                if item.partition("=")[0].strip().lower() not in (*_REPLACED, "_", "")
            ]
            if node in brackets:
                place = next((n for n, item in enumerate(items) if item > "Entity="), len(items))
                items.insert(place, f"Entity={brackets[node]}")
            rows[number] = f"{front}\t{'|'.join(items) or '_'}"
    return rows


def _placed(mention: Mention, sentence: Sentence, rows: list[str]) -> Mention:
    """Return `mention` with a span, for which an empty node may be added to `rows`."""
    if mention.spans:
        return mention
    wanted = mention.head, mention.dropped
    node = next((node for node, own in _empty_nodes(sentence).items() if own == wanted), None)
    if node is None:
        nodes = [_node(row) for row in rows]
        node = next((mention.head, n) for n in count(1) if (mention.head, n) not in nodes)
        link = f"{mention.head}:{_LABELS.get(mention.dropped, 'dep')}"
        row = f"{node[0]}.{node[1]}\t_\t_\tPRON\t_\t_\t_\t_\t{link}\t_"
        rows.insert(nodes.index((node[0], node[1] - 1)) + 1, row)
    return mention._replace(spans=((node, node),))


def _brackets(mentions: dict[Mention, str], nodes: list[Node]) -> dict[Node, str]:
    stretches = []
    for mention, name in mentions.items():
        own = [node for node in nodes if any(a <= node <= b for a, b in mention.spans)]
        head = 1 if mention.dropped else own.index((mention.head, 0)) + 1
        for number, (first, last) in enumerate(mention.spans, 1):
            part = f"[{number}/{len(mention.spans)}]" if len(mention.spans) > 1 else ""
            stretches.append((first, last, name + part, head))
    stretches.sort(key=lambda stretch: (stretch[0], -stretch[1][0], -stretch[1][1]))
    closing: dict[Node, str] = defaultdict(str)
    opening: dict[Node, str] = defaultdict(str)
    single: dict[Node, str] = defaultdict(str)
    for first, last, name, head in stretches:
        if first == last:
            single[first] += f"({name}--{head})"
        else:
            opening[first] += f"({name}--{head}"
            closing[last] = f"{name}){closing[last]}"
    return {
        node: closing[node] + opening[node] + single[node]
        if node in opening
        else single[node] + closing[node]
        for node in [*{*closing, *opening, *single}]
    }
