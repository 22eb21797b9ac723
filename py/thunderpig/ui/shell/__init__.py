"""What every room runs inside: the loop, addresses, actions, timers and the edge of the browser."""
