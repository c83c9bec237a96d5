"""The coach's own screens: the report, the analysis board and exercises."""
