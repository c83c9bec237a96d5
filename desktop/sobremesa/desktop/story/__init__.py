"""What the moves meant, and which of it is worth telling now. This package loads no Qt."""
