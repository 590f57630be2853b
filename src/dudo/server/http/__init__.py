"""What the network may ask for: routes, the socket and the page, within quotas."""
