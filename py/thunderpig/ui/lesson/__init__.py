"""The teacher's path through a lesson: classes, steps and the gallery."""
