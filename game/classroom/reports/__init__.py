"""Pupils' slips and codes, and the reports that a teacher makes of them."""
