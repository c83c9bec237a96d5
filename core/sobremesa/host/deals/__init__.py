"""Games that several people play apart with the same luck: the daily deal, and challenges."""
