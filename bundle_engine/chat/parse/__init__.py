"""From a message to acts, grounded in what is on screen and in this shop's vocabulary."""
