import sys

from retro_menu.cli import main

sys.exit(main())
