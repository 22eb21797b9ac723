"""The playtest report, for the Workshop and for a critique."""
