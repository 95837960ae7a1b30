"""The chat page's side of the server: what it shows, what it accepts, and its map's places."""
