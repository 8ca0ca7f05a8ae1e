import sys

from retro_engine.command_line.quick_start import without_collecting

with without_collecting():
    from batang_lothar.program import BatangLothar
    from retro_engine.command_line.cli import main

sys.exit(main(BatangLothar))
