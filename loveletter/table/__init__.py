"""One device shared by people: who holds it, what they are owed, and what is saved."""
