"""A class's work on two devices, each with two tabs, checked against a model. See docs/testing.md."""
