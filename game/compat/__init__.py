"""Keeps scripts that were written for earlier releases working. Nothing else depends on it."""
