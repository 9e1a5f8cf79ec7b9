"""PDFs to print. Only `jobs.py` and `orders.py` may be imported by the cabinet's own process."""
