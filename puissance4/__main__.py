import sys

from retro_engine.command_line.quick_start import without_collecting

with without_collecting():
    from puissance4.program import Puissance4
    from retro_engine.command_line.cli import main

sys.exit(main(Puissance4))
