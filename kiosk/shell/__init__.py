"""The way through the cabinet: title, player, pack, game, result."""
