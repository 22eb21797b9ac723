"""What the browser keeps. Only `store` touches its storage; docs/records.md lists the keys."""
