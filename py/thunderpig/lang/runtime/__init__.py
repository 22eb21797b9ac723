"""What generated code calls, and the machine that runs it. designed.py wraps that as a `Game`."""
