import sys

from retro_web.cli import main

sys.exit(main())
