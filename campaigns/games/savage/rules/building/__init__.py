"""Creation, as far as the editions share it."""
