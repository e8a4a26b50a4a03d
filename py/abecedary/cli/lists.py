"""The options that choose a word list, and the `words` command."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from abecedary.alphabet import alphabet_for
from abecedary.api import lists
from abecedary.cli.command import Answer, Command, watch
from abecedary.wordlist.index import WordList


def add_list_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("word list")
    group.add_argument("--lang", default="en", metavar="CODE")
    group.add_argument("--list", default="standard", metavar="NAME|FILE|-")
    group.add_argument("--family", action=BooleanOptionalAction)


def word_list_of(options: Namespace) -> WordList:
    if options.list in ("everyday", "standard", "huge"):
        return watch(lists.chosen_list(options.list, options.lang, options.family is not False))
    return WordList.of(alphabet_for(options.lang), Path(options.list).read_text(encoding="utf-8").split())


def _words(options: Namespace) -> Answer:
    found = lists.words(word_list_of(options))
    return Answer(found, found["words"])


COMMANDS = (Command("words", "Print the word list, one word a line.", _words),)
