"""The three classics. Each module reads like its rule sheet."""
