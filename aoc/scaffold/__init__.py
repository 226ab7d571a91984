"""Write files for the player: a workspace, a day, its examples, and the README's table."""
