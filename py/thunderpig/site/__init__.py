"""Building the static site and serving it. None of this is sent to the browser."""
