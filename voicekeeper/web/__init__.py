"""The page on a phone or tablet. It shows replies and sends commands, and holds no rules."""
