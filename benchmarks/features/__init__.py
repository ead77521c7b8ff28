"""What each feature costs through each door, in a small home and in one ten times its size."""
