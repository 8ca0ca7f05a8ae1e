import sys

from cpc_basic.program import CpcBasic
from retro_engine.cli import main

sys.exit(main(CpcBasic))
