"""The `thunderpig` command. It is never sent to the browser."""
