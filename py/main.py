"""The page's entry point. PyScript runs it."""

from thunderpig.ui.browser import start

start()
