"""How the phone head is trained: `make head`."""
