"""How the phone model is trained: `make phone-model`."""
