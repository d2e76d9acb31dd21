"""Solar flares, which are a source of radiation, and the shelters from them."""
