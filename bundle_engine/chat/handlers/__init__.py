"""One module for each family of commands. A handler takes a step and a command, and returns the next step."""
