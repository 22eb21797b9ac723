"""Taking in games and critiques from QR codes, with the camera or from pictures."""
