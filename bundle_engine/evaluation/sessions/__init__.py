"""`bundlebot eval --sessions`: proposals scored on labelled sessions, beside the AICL paper's baselines."""

from bundle_engine.evaluation.sessions.command import add_arguments, run

__all__ = ["add_arguments", "run"]
