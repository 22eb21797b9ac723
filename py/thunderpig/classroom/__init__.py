"""What a lesson passes around: links, critiques, class lists and backups. None of it runs a game."""
