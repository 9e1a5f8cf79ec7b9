"""Pictures that the shell and every game share."""
