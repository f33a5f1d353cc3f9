"""The benchmarks. The peer's d20 pins a parser that imports two modules by names that Python no longer has."""

import re
import sys

sys.modules |= {"sre_parse": re._parser, "sre_constants": re._constants}
