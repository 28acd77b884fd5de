"""Knowledge about words from outside the corpus: wordnets, ontologies and sense inventories."""

from anlam.lexicon.inventory import read_inventory
from anlam.lexicon.reading import read_wordnet
from anlam.lexicon.wordnet import Wordnet

__all__ = ["Wordnet", "read_inventory", "read_wordnet"]
