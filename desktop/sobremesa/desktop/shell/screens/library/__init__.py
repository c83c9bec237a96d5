"""The games kept on this computer: the latest on the home screen, and all on a screen of their own."""
