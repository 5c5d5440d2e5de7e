"""The keeper's voice."""
