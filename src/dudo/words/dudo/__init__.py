"""Dudo in words: its bids and dice as people type them, and its games as they are told."""
