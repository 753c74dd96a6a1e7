"""“For teachers”, and the pages that hand work out from it."""
