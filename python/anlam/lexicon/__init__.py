"""Knowledge about words from outside the corpus: wordnets, ontologies and sense inventories."""

from anlam.lexicon.entries import SenseEntry
from anlam.lexicon.inventory import read_inventory, read_senses
from anlam.lexicon.reading import read_wordnet
from anlam.lexicon.stems import text_lemmas
from anlam.lexicon.wordnet import Wordnet

__all__ = ["SenseEntry", "Wordnet", "read_inventory", "read_senses", "read_wordnet", "text_lemmas"]
