"""Names a bundle by its intent, in two to five words, with no language model."""
