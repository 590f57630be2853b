"""What any server needs: sockets, a clock, workers, logs and metrics."""
