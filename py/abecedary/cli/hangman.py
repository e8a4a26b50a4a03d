"""The hangman commands."""

from abecedary.cli.command import Command

COMMANDS: tuple[Command, ...] = ()
