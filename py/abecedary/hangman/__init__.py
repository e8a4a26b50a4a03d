"""Hangman: the board, the solvers and the hosts. Start with `strategy`, which says what a solver is.

board, position    a secret as cells, and a game in progress as a solver sees it
word_index         finding and weighing the words that fit a board
strategy, solvers  what a solver is given and what it answers; the solvers by name
classic, best/     the textbook solver, and the strong one
own_strategy       a solver that a person writes, as `guess(game)`; own_program runs its source
reasons            why a solver makes its move, in words
simulate, report   playing many secrets at once, and adding up the results
play/              for when a person is the player: the hosts, and what the coach says
"""
