"""The methods by name."""

from anlam.wsd.unlabelled import similarity
from anlam.wsd.unlabelled.annealing import Annealing
from anlam.wsd.unlabelled.choosing import First, Method, Random
from anlam.wsd.unlabelled.consistency import Collocation, Discourse
from anlam.wsd.unlabelled.lesk import AdaptedLesk, Lesk, SimplifiedLesk
from anlam.wsd.unlabelled.selectional import Selectional
from anlam.wsd.unlabelled.syntactic import SyntacticLesk

CLASSES: dict[str, type[Method]] = {
    "first": First,
    "random": Random,
    "lesk": Lesk,
    "simplified-lesk": SimplifiedLesk,
    "adapted-lesk": AdaptedLesk,
    "syntactic-lesk": SyntacticLesk,
    "annealing": Annealing,
    "path": similarity.PathSimilarity,
    "wu-palmer": similarity.WuPalmer,
    "leacock-chodorow": similarity.LeacockChodorow,
    "hirst-st-onge": similarity.HirstStOnge,
    "resnik": similarity.Resnik,
    "jiang-conrath": similarity.JiangConrath,
    "lin": similarity.Lin,
    "selectional": Selectional,
    "discourse": Discourse,
    "collocation": Collocation,
}

METHODS = tuple(CLASSES)
