"""`python -m boardgames_qt`."""

import sys

from boardgames_qt.cli import main

if __name__ == "__main__":
    sys.exit(main())
