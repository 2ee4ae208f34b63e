"""Above and Below as the shared search plays it: see `contest/kernel/model.py`."""
