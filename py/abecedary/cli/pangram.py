"""The pangram commands."""

from abecedary.cli.command import Command

COMMANDS: tuple[Command, ...] = ()
