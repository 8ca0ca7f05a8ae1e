import sys

from retro_engine.command_line.quick_start import without_collecting

with without_collecting():
    from cpc_pascal.program import CpcPascal
    from retro_engine.command_line.cli import main

sys.exit(main(CpcPascal))
