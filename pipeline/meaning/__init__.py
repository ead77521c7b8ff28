"""What is said and answered, as typed data with no English in it."""
