"""Builds the site and opens it: python3 py/serve.py [--port N] [--no-browser]"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for older Pythons
    sys.exit("Thunderpig needs Python 3.11 or newer. Get it from python.org, then try again.")

from thunderpig.cli.main import main

sys.exit(main(["serve", *sys.argv[1:]]))
