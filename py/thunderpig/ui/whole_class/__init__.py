"""Pig and SKUNK for a whole class, with one throw for all."""
