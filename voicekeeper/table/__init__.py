"""The dialogue: a command and the open question give events and a reply."""
