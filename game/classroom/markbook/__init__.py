"""A class’s year, worked out from its reports: by weeks, by pupil, and word by word."""
