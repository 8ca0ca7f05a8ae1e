import sys

from batang_lothar.program import BatangLothar
from retro_engine.command_line.cli import main

sys.exit(main(BatangLothar))
