"""The page. Only `browser` touches PyScript; all the rest runs, and is tested, without it."""
