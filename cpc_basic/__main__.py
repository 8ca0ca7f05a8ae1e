import sys

from cpc_basic.program import CpcBasic
from retro_engine.command_line.cli import main

sys.exit(main(CpcBasic))
