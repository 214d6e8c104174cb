"""An optional language model in chat: it restates the message, and words the reply. The engine does all between."""
