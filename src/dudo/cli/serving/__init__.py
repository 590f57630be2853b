"""What `dudo serve` does around the server: its life, and the link that it prints."""
