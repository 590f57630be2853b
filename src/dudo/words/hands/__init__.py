"""The hand games in words: claims as people type them, and games as they are told."""
