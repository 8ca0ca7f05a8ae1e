import sys

from dames_chinois.program import DamesChinois
from retro_engine.command_line.cli import main

sys.exit(main(DamesChinois))
