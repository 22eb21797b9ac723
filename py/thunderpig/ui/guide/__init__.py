"""The guides, and the tools for what this device holds."""
