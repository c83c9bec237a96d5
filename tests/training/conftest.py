import platform
import sys

if (sys.platform, platform.machine()) == ("darwin", "x86_64"):  # JAX is not built for it
    collect_ignore = ["test_training.py"]
