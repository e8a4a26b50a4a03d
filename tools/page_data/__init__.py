"""What the page needs to know without running Python, written to build/generated/.

Each public module's `data()` becomes NAME.json, and `_operations` writes the types of the calls into Python.
"""
