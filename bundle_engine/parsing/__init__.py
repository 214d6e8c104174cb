"""The learned local parser: what a message does, and the span of each argument. It knows no shop."""
