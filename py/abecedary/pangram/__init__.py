"""Pangrams: one module for each kind of search, and the checker."""
