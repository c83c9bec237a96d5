"""Games on other machines: the links kept here, the server in this app, and Qt’s side of a visit."""
