"""Data that the page needs without Python. Each module's `data()` becomes build/generated/NAME.json."""
