"""The playtest report: what many games say about a design's certainty, uncertainty and risk."""
