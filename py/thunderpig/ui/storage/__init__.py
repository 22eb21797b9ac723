"""What the browser keeps. Each kind of thing is one `Collection`; docs/records.md lists the keys."""
