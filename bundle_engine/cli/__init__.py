"""The `bundlebot` command, one module a subcommand."""
