"""The one door to the logic: plain data in, plain data out.

Each module names its operations in `__all__`. An operation takes keyword arguments that JSON can hold, and a
`word_list` if it needs one. It returns data that JSON can hold, or Steps that end in such data.
"""
