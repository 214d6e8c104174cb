# Nothing is set up yet.
