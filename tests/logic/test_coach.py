import pytest

from abecedary.alphabet import ALPHABETS
from abecedary.api import coach, hangman
from abecedary.errors import InputError
from abecedary.hangman.play import remarks
from abecedary.hangman.play.remarks import verdict_on
from abecedary.steps import finish
from abecedary.wordlist.index import WordList

PETS = WordList.of(ALPHABETS["en"], ["bat", "cat", "rat", "ant", "dog"])


def test_a_review_sets_each_guess_beside_the_solver_s_hint():
    review = finish(coach.review("Cat!", "zA a?tcq", word_list=PETS))
    assert [(guess["letter"], guess["hit"], guess["pattern"]) for guess in review["guesses"]] == [
        ("z", False, "___!"),
        ("a", True, "_a_!"),
        ("t", True, "_at!"),
        ("c", True, "Cat!"),
    ]
    second = review["guesses"][1]
    hint = finish(hangman.hint(PETS, "___!", "z"))
    assert (second["solver_letter"], second["solver_chance"]) == (hint["letter"], pytest.approx(hint["chance"], 0.01))
    assert review["guesses"][0]["verdict"] == "long shot"
    assert review["guesses"][0]["chance"] < second["chance"]
    assert (review["misses"], review["won"]) == (1, True)
    assert review["solver_misses"] == finish(hangman.solve(PETS, "Cat!"))["misses"]


def test_a_review_stops_at_the_last_life():
    review = finish(coach.review("cat", "xyzcat", lives=2, word_list=PETS))
    assert (len(review["guesses"]), review["misses"], review["won"]) == (2, 2, False)


def test_following_hints_wins_without_a_miss():
    guesses = ""
    for _ in set("oddwaltz"):
        guesses += finish(coach.hint(guesses, "Odd waltz", word_list=PETS))["letter"]
    assert set(guesses) == set("oddwaltz")
    with pytest.raises(InputError, match="no letter left"):
        finish(coach.hint(guesses, "Odd waltz", word_list=PETS))


def test_with_no_secret_a_hint_is_the_solver_s_call():
    hint = finish(coach.hint("abr", pattern="_a_", word_list=PETS))
    assert (hint["letter"], hint["sure"]) == (finish(hangman.hint(PETS, "_a_", "br"))["letter"], False)


def test_a_rating_follows_the_solver_s_game():
    easy, hard = (finish(coach.rating(secret)) for secret in ("information", "zyxq"))
    assert (easy["level"], easy["won"], hard["level"], hard["won"]) == ("easy", True, "hard", False)


def test_a_puzzle_in_another_language_uses_that_language_s_standard_list():
    assert finish(coach.hint("maa", "Mañana", lang="es", word_list=PETS))["letter"] in "ñn"


@pytest.mark.parametrize(("lang", "word"), [("de", "größe"), ("tr", "ışık"), ("el", "ήλιος")])
def test_a_language_with_no_bundled_list_needs_an_own_one(lang, word):
    with pytest.raises(InputError, match=f"until you add a {ALPHABETS[lang].name} word list"):
        finish(coach.rating(word, lang=lang, word_list=PETS))
    mine = WordList.of(ALPHABETS[lang], [word])
    assert finish(coach.review(word, word, lang=lang, word_list=mine))["won"]


def test_a_hint_needs_no_list_if_there_is_a_secret():
    assert finish(coach.hint("k", "Kışlık", lang="tr"))["text"] == "Try I."
    with pytest.raises(InputError, match="until you add a Turkish word list"):
        finish(coach.hint("k", pattern="k____k", lang="tr"))


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ((True, 1, True, 3), "You beat the solver: 1 miss to its 3!"),
        ((True, 0, True, 0), "You matched the solver, with no misses."),
        ((True, 4, True, 1), "You got it with 4 misses. The solver had 1 miss."),
        ((False, 6, True, 2), "The solver got it with 2 misses, but it has read the whole dictionary."),
        ((False, 6, False, 8), "A tough one! The solver lost too, with 8 misses."),
    ],
)
def test_each_result_has_a_friendly_line(game, text):
    assert remarks.on_game(*game) == text


@pytest.mark.parametrize(
    ("chance", "solver_chance", "verdict"), [(0.67, 0.99, "unlucky"), (0.3, 0.35, "unlucky"), (0.3, 0.9, "long shot")]
)
def test_a_miss_is_a_long_shot_only_if_it_was_unlikely(chance, solver_chance, verdict):
    assert verdict_on(False, False, chance, solver_chance) == verdict
