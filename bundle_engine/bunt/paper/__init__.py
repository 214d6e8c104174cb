"""Bunt as its paper describes it, for `--preset paper`."""
