"""Pangrams that are sentences: a lexicon, a grammar, and a beam search that fills the grammar's slots.

Start with `writer`, which uses the others in this order.

    lexicon   the words, by the role that each can play
    variety   samples them, so that no word is in most sentences
    grammar   rules that expand into a shape: a row of slots and punctuation
    plans     shapes with the included words placed in them
    beam      chooses a word for each remaining slot
    prose     "a" or "an", capitals and spacing
"""

from abecedary.pangram.sentence.writer import random_sentences, write_sentence

__all__ = ["random_sentences", "write_sentence"]
