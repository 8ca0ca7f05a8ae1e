import sys

from puissance4.program import Puissance4
from retro_engine.command_line.cli import main

sys.exit(main(Puissance4))
