"""Writing to a terminal, or to whatever stands in for one."""
