import sys

from esope.program import Esope
from retro_engine.cli import main

sys.exit(main(Esope))
