"""What a table needs when its people sit at different machines."""
