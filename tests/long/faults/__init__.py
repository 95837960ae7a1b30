"""Two sites on one PostgreSQL and one Redis, played hard while everything around them breaks."""
