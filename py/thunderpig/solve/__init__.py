"""Exact values under best play."""
