"""What a page may know of a game, and may do. Seeds, scrambles and answers stay behind."""
