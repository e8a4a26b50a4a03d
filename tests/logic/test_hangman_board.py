import pytest
from hypothesis import given
from hypothesis import strategies as st

from abecedary.alphabet import ALPHABETS
from abecedary.api.hangman import read_pattern
from abecedary.errors import InputError
from abecedary.hangman.board import secret_of
from abecedary.hangman.position import Position, position_of

ENGLISH = ALPHABETS["en"]


@pytest.mark.parametrize(
    ("lang", "text", "shown", "solved"),
    [
        ("en", "  Jack-o'-lantern \t 2 ", "Jack-o'-lantern 2", "jack-o'-lantern 2"),
        ("en", "Cafe\u0301", "Café", "cafe"),
        ("en", "so\u00adft\u200b", "soft", "soft"),
        ("en", "us 👩\u200d👧 ❤\ufe0f\u00ad", "us 👩\u200d👧 ❤\ufe0f", "us 👩\u200d👧 ❤\ufe0f"),
        ("en", "Straße", "Strasse", "strasse"),
        ("fr", "Œuf cœur ŒIL", "Oeuf coeur OEIL", "oeuf coeur oeil"),
        ("es", "Ñandú", "Ñandú", "ñandu"),
        ("de", "Größe", "Größe", "größe"),
        ("ru", "Ёлка", "Ёлка", "ёлка"),
        ("tr", "IŞIK İyi", "IŞIK İyi", "ışık iyi"),
        ("el", "Λόγος", "Λόγος", "λογοσ"),
    ],
)
def test_cells_keep_their_spelling_and_answer_to_plain_keys(lang, text, shown, solved):
    secret = secret_of(text, ALPHABETS[lang])
    assert (secret.board(ALPHABETS[lang].letters), secret.solved) == (shown, solved)


def test_a_key_reveals_every_form_of_its_letter():
    secret = secret_of("Été, 2e!", ALPHABETS["fr"])
    assert (secret.board(), secret.board("e")) == ("___, 2_!", "É_é, 2e!")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \u200b\n", "empty"),
        ("1234 !", "no letters"),
        ("a" * 201, "201 characters"),
        ("жук", "switch the language to Russian"),
        ("a__le", "marks a blank"),
    ],
)
def test_a_bad_secret_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        secret_of(text, ENGLISH)


@given(st.sampled_from(list(ALPHABETS.values())), st.text(max_size=6))
def test_any_text_is_refused_or_gives_a_board_that_can_be_finished(alphabet, text):
    try:
        secret = secret_of(alphabet.letters[0] + text, alphabet)
    except InputError:
        return
    position = Position.opening(secret.solved, alphabet)
    assert position.pattern == secret.board()
    for letter in alphabet.letters:
        position = position.after(letter, secret.solved)
    assert position.pattern == secret.solved
    assert len(secret.board(alphabet.letters)) == len(secret.cells)


@pytest.mark.parametrize(
    ("pasted", "pattern"),
    [
        ("_ a _ _  _ o", "_a__ _o"),
        ("_ A _ / _ O", "_a_ _o"),
        ("A..LE", "a__le"),
        ("a??le", "a__le"),
        ("a**le", "a__le"),
        ("a--le", "a__le"),
        ("- - e -", "__e_"),
        ("a…e", "a___e"),
        ("__e   _ ___", "__e _ ___"),
        ("_-ra_", "_-ra_"),
        ("x-ray", "x-ray"),
        ("p_ché", "p_che"),
        ("h_ll_ w_rld.", "h_ll_ w_rld"),
        ("h * l l *  w * r l d ?", "h_ll_ w_rld"),
        ("Dr. Wh_?!", "dr wh_!"),
        ("h.ll. w.rl.", "h_ll_ w_rl_"),
        ("a_.l?", "a__l_"),
    ],
)
def test_pasted_boards_are_understood(pasted, pattern):
    assert read_pattern(pasted) == pattern


def test_misses_may_be_typed_untidily():
    assert position_of("a__le", "X, y x Ç", ENGLISH) == Position("a__le", "xyc")


@pytest.mark.parametrize(
    ("pattern", "missed", "cause"),
    [
        ("a__le", "ma", "“A” is both shown"),
        ("a__le", "é", "“E” is both shown"),
        ("a_", ENGLISH.letters[1:], "Every letter has been called"),
        ("123", "", "no letters or blanks"),
        ("", "", "empty"),
        ("_" * 201, "", "201 characters"),
        ("___", "a1", "“1” is among the misses, but it is not a letter"),
        ("___", "ж", "not a letter of the English alphabet"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(pattern, missed, cause):
    with pytest.raises(InputError, match=cause):
        position_of(pattern, missed, ENGLISH)
