"""`bundlebot eval` for the bot as shoppers meet it."""
