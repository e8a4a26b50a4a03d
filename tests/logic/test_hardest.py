from hypothesis import given
from hypothesis import strategies as st

from abecedary.alphabet import alphabet_for
from abecedary.api.hangman import report
from abecedary.api.hardest import survey
from abecedary.steps import finish
from abecedary.wordlist.index import WordList
from tests.logic.small_lists import word_lists


@given(word_lists(most_words=30), st.sampled_from(["best", "classic"]), st.integers(1, 3))
def test_the_lengths_add_up_to_the_whole_report(word_list, strategy, lives):
    assert finish(survey(word_list, strategy, lives))["overall"] == finish(report(word_list, strategy, lives))


def test_lengths_arrive_one_by_one_and_are_not_played_twice():
    word_list = WordList.of(alphabet_for("en"), ["at", "cat", "cot", "coat"])
    first, second = [], []

    result = finish(survey(word_list), first.append)

    assert [[part["length"] for part in news["best"]["lengths"]] for news in first if "best" in news] == [
        [],
        [2],
        [2, 3],
    ]
    assert finish(survey(word_list), second.append) == result
    assert not any("best" in news for news in second)
