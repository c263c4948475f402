"""What the home page offers someone who has come back."""
