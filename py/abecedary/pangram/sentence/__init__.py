"""Pangrams that are sentences: a lexicon, a grammar, and a beam search that fills the grammar's slots."""

from abecedary.pangram.sentence.writer import Sentence, write_sentence

__all__ = ["Sentence", "write_sentence"]
