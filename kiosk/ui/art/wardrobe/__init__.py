"""What the wardrobe adds to a drawn avatar, and the pictures of its things."""
