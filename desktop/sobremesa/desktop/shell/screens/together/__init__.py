"""The screens before and around a table that several machines share."""
