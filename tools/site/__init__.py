"""Builds dist/: the hosted site, and the whole app as one file."""
