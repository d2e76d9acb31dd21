"""What every campaign page is made from: the access check, action forms, panels and the live frame."""
