"""Bunt as shoppers meet it: a belief about the kinds of product that they need, and the move that follows."""
