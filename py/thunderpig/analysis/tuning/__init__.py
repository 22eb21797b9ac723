"""Make it fair, shorter or longer: a search for small edits to a rules text."""
