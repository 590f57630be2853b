"""Tables in memory: each follows its stored log, and tells its sockets."""
