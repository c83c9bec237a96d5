"""Where the frozen app starts."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # A Windows program without a console has no streams, and printing must not be fatal there.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

    # A bot's process is this same program, and branches off here.
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        # The app ended while this was starting. Windows would show the error, and so block any upgrade.
        sys.exit(1)

    # The launcher pointed this at the bundle, and this process has read it. A file manager or a browser
    # that the app starts must not load the bundle's Qt.
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

    from sobremesa.desktop.cli.main import main

    sys.exit(main())
