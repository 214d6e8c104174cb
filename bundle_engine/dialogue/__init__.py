"""Bundle MCR: the state of a conversation, its pools and transitions, and simulated shoppers."""
