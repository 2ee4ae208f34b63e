"""The download's entry point. Its bots' worker processes start here too."""

import multiprocessing
import sys

from boardgames_qt.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main())
