"""The page's entry point. PyScript runs it."""

from thunderpig.ui.rooms import ROOMS
from thunderpig.ui.shell.browser import start

start(ROOMS)
