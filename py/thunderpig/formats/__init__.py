"""What is stored and sent: matches, games, critiques, classes, links and backups."""
