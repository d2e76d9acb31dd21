"""What every campaign page is made from: action forms, panels, and the live frame around them."""
