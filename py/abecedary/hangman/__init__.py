"""Hangman: the board, the solvers and the hosts."""
