import sys

from retro_engine.command_line.quick_start import without_collecting

with without_collecting():
    from apple_pascal.program import ApplePascal
    from retro_engine.command_line.cli import main

sys.exit(main(ApplePascal))
