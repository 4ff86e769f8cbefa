"""Importing one of these modules adds its commands to the group."""
