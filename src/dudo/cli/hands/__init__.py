"""What the commands show of Mia, Mexicali and poker dice."""
