"""Ends when a query of the cabinet's database gives a row: wait_for_row.py SQL

Asking `kiosk stats` again and again would take the processor from what is being waited for.
"""

import sqlite3
import sys
import time

if __name__ == "__main__":
    database = sqlite3.connect("file:/var/lib/arcade-kiosk/kiosk.sqlite3?mode=ro", 60, uri=True)
    while not database.execute(sys.argv[1]).fetchall():
        time.sleep(0.5)
