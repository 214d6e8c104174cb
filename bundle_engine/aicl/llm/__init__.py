"""AICL with a language model (Sun et al., SIGIR 2024, section 3). Nothing here runs unless a model is named."""
