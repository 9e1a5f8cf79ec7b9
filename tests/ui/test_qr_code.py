import subprocess
import sys

_A_FRESH_CABINET = """
import sys
from kiosk.ui.qr_code import qr_code
qr_code("https://a.example", 100)
assert not {"ssl", "http", "email", "urllib.request"} & set(sys.modules)
from urllib.request import urlopen
"""


def test_a_qr_code_loads_no_code_for_the_network_and_leaves_it_importable():
    subprocess.run([sys.executable, "-c", _A_FRESH_CABINET], check=True)
