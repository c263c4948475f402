"""What the pages of classes share, and what they say."""
