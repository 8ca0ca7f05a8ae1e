"""Pascal's workbench, with Turbo Pascal 3."""

from retro_engine.languages.pascal.bench.application import PascalApplication
from retro_engine.languages.pascal.bench.systems import TURBO
from retro_engine.machines.cpc import Cpc


class CpcPascal(PascalApplication[Cpc], system=TURBO):
    pass
