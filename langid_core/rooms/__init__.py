"""A class plays one quiz together: the rooms' rules and their storage."""
