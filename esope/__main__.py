import sys

from esope.program import Esope
from retro_engine.command_line.cli import main

sys.exit(main(Esope))
