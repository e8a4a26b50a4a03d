"""The words of headings and titles, in the seven languages."""

import re
import unicodedata

from abecedary.wordlist.reader.cells import case_of
from abecedary.wordlist.reader.terms import Row, share

LANGUAGES = {
    "en": "english inglés anglais englisch английский ingilizce αγγλικά",
    "es": "spanish español espagnol spanisch испанский ispanyolca ισπανικά",
    "fr": "french francés français französisch французский fransızca γαλλικά",
    "de": "german alemán allemand deutsch немецкий almanca γερμανικά",
    "ru": "russian ruso russe russisch русский rusça ρωσικά",
    "tr": "turkish turco turc türkisch турецкий türkçe τουρκικά",
    "el": "greek griego grec griechisch греческий yunanca ελληνικά",
}
# The first meaning that fits is taken: "Word length" is not the words, and "Frequency rank" is not a count.
_HEADINGS = {
    "other": """id no nr num number rank index row line length letters syllables score points value level grade week
        year date example sentence note notes comment category type pos speech class topic theme tag tags difficulty
        pronunciation ipa source zipf unit rango número tema categoría ejemplo nivel rang numéro thème catégorie exemple
        niveau nummer thema kategorie beispiel wortart номер ранг тема категория пример sıra konu kategori örnek
        θέμα κατηγορία παράδειγμα""",
    "clues": """clue clues hint hints definition definitions meaning meanings means translation description question
        back pista pistas definición significado traducción pregunta indice indices définition traduction signification
        hinweis tipp bedeutung erklärung übersetzung frage подсказка значение определение перевод вопрос ipucu anlam
        anlamı tanım açıklama çeviri soru στοιχείο βοήθεια υπόδειξη ορισμός σημασία μετάφραση ερώτηση""",
    "counts": """count counts freq frequency occurrences uses frecuencia fréquence freqcount häufigkeit anzahl
        частота frekans sıklık συχνότητα""",
    "words": """word words wordlist term terms lemma headword entry spelling spellings vocabulary vocab answer secret
        phrase token front palabra palabras término respuesta mot mots terme réponse wort wörter vokabel begriff lösung
        antwort слово слова термин ответ kelime kelimeler sözcük terim cevap λέξη λέξεις όρος απάντηση""",
    "language": " ".join(LANGUAGES.values()),
}
_LISTS = """words word wordlist list spelling spellings vocab vocabulary glossary dictionary homework lista palabras
    vocabulario liste mots vocabulaire dictée wörter wortliste vokabeln wortschatz lernwörter слова список словарь
    kelimeler kelimeleri listesi λέξεις λεξιλόγιο"""
_PERIODS = """week unit lesson chapter term year grade semana unidad lección tema semaine unité leçon chapitre woche
    lektion einheit kapitel klasse неделя урок класс hafta ünite ders εβδομάδα ενότητα μάθημα"""


def _parts(text: str) -> list[str]:
    """Its words, without case or accents: people leave accents off, and Greek capitals have none."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold().replace("ı", "i")
    return re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced)))


_MEANINGS = {meaning: frozenset(_parts(headings)) for meaning, headings in _HEADINGS.items()}
_LIST_WORDS, _PERIOD_WORDS = frozenset(_parts(_LISTS)), frozenset(_parts(_PERIODS))


def meaning_of(cell: str) -> str | None:
    """One of the keys of _HEADINGS, if the cell could be a heading."""
    parts = _parts(cell[:200])
    if len(parts) > 3 or parts[:1] in (["a"], ["an"], ["to"], ["it"]):  # a definition
        return None
    fitting = (meaning for meaning, known in _MEANINGS.items() if known.intersection(parts))
    return "language" if cell.lower() in LANGUAGES else next(fitting, None)


def are_headings(row: Row) -> bool:
    return share(meaning_of(cell) for cell in row if cell) > 0.5


def names_language(cell: str, code: str) -> bool:
    return cell.lower() == code or not set(_parts(LANGUAGES[code])).isdisjoint(_parts(cell[:200]))


def sounds_like_title(line: str) -> bool:
    return not (_LIST_WORDS | _PERIOD_WORDS).isdisjoint(_parts(line))


def names_period(line: str) -> bool:
    """As "Week 3: animals" and "2. Ünite" do."""
    found = re.match(r"([^\W\d]+) \d\d?\b|\d\d?\. ?(\w+)\s*(?:$|[-:–])", line)
    return bool(found and _PERIOD_WORDS.intersection(_parts(found[1] or found[2])))


def announces_list(line: str) -> bool:
    """As "Spelling words" and "Words for week 3" do, and "Phrase a group of words" and "Week 5200" do not."""
    words = line.split()
    if len(words) < 2 or words[1].lower() in ("a", "an", "the", "to") or re.search(": [^,]*,", line):
        return False
    if len(words) == 2 and words[1].isdecimal():
        return names_period(line)
    numbered = sounds_like_title(line) and any(map(str.isdigit, line))
    named = len(words) <= 5 and not line.isupper() and _LIST_WORDS.intersection(_parts(f"{words[0]} {words[-1]}"))
    return bool(numbered or (named and (case_of(line) != "lower" or _LIST_WORDS.issuperset(_parts(line)))))
