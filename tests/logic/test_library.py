import pytest

import abecedary


def test_every_public_name_exists_and_no_other():
    assert all(getattr(abecedary, name) for name in abecedary.__all__)
    assert not hasattr(abecedary, "finish")


def test_one_list_serves_all_three_parts():
    words = abecedary.read_list("Fjord\nvex\nwaltz\nnymphs\nquick\nbeg\n")
    assert abecedary.abecedarian_words(words) == ["beg"]
    assert abecedary.find_pangram(words, mode="shortest")["letters"] == 27
    assert abecedary.count_perfect_pangrams(words) == 0
    assert abecedary.check_pangram("fjord zzz", word_list=words)["unlisted"] == ["zzz"]
    assert abecedary.solve_hangman(words, "nymphs", strategy="classic")["misses"] == 0
    assert abecedary.hangman_hint(words, "_e_", missed="b")["candidates"] == ["vex"]
    assert abecedary.hangman_report(words)["games"] == 6


def test_a_list_with_no_words_is_refused():
    with pytest.raises(abecedary.InputError, match="not in the English alphabet"):
        abecedary.read_list("щука\nёж\nдом\n")
