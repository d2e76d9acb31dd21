"""A fight in any game: preparing it, its roster, its turns and its end."""
