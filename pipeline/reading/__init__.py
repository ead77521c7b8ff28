"""From words to a program, and whether that program is faithful to them."""
