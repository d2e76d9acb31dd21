"""Powers in the Adventure Edition: how one is shaped, what it does, and how it is kept up."""
