"""What is kept on the device, with one typed record a kind."""
