"""What the commands show of Dudo itself."""
