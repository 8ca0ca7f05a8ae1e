import sys

from puissance4.program import Puissance4
from retro_engine.cli import main

sys.exit(main(Puissance4))
