"""PDFs to print. The cabinet's own process imports only `jobs.py` and `wishes.py`."""
