"""Hypothesis strategies for alphabets and lists small enough for brute force."""

from hypothesis import strategies as st

from abecedary.alphabet import Alphabet
from abecedary.wordlist.index import WordList


@st.composite
def alphabets(draw, most_letters=6):
    """Shuffled, so that nothing can lean on code-point order."""
    letters = draw(st.lists(st.sampled_from("abcdefgñя"), min_size=2, max_size=most_letters, unique=True))
    return Alphabet("xx", "Test", "".join(letters))


@st.composite
def word_lists(draw, most_letters=6, most_words=12, longest=5):
    alphabet = draw(alphabets(most_letters))
    words = st.text(alphabet.letters, min_size=1, max_size=longest)
    return WordList.of(alphabet, draw(st.lists(words, min_size=1, max_size=most_words, unique=True)))
