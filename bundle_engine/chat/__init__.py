"""A shopper's words to answers, and moves to replies. Imports no Rasa."""
