"""Frames to something to look at: terminal screens, or image files."""
