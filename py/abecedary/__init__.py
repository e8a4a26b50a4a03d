"""Hangman, pangrams and abecedarian words."""
