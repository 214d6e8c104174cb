"""The only code that runs inside Rasa: Python 3.10, and nothing from `bundle_engine`."""
