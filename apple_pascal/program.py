"""Pascal's workbench, with Apple Pascal 1.2."""

from retro_engine.languages.pascal.bench.application import PascalApplication
from retro_engine.languages.pascal.bench.systems import APPLE
from retro_engine.machines.apple2 import Apple2


class ApplePascal(PascalApplication[Apple2], system=APPLE):
    pass
