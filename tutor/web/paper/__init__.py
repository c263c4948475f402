"""What the pages under /print say."""
