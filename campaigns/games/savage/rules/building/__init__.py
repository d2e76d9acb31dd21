"""Creation and advancement, as far as the editions share them."""
