"""Sound. The window asks `sounds` for one; the `speaker`, in a process of its own, plays the `mixer`."""
