import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["SOBREMESA_NETWORK"] = "loopback"  # no test listens, announces or calls beyond this machine
