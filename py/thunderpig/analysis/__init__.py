"""Simulation, odds and review, written once for any game."""
