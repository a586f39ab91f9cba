"""Stand-ins for publishers' servers, on 127.0.0.1. Whatever data they hold is invented."""
