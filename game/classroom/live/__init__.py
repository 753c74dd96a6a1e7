"""A class on pads, with the rules in the teacher's page."""
